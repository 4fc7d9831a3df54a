narration: {}
