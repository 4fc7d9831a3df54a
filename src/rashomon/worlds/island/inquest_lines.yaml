# What is said at the assembly.

verbs:
  account:
    lines: &alibis
      - if: companions
        en:
          - "{alibi}, with {companions}. Ask, if you doubt it."
          - "{alibi}, and so for that matter, in plain sight, {companions}."
        zh:
          - "{alibi}，{companions}也在，不信可以问。"
          - "{alibi}，和{companions}在一起。"
      - en:
          - "{alibi}. Alone, I'm afraid."
          - "{alibi}. Nobody saw me, and I saw nobody."
          - "{alibi}. Had I known that I'd need a witness, I would have brought one."
          - "{alibi}, and I have only my word for it."
        zh:
          - "{alibi}。可惜，就我一个人。"
          - "{alibi}。没人看见我，我也没看见别人。"
          - "{alibi}。早知道要人作证，我就带一个了。"
          - "{alibi}，信不信由你们。"
  false_account:
    lines: *alibis
