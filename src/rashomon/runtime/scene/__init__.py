"""A world at one moment, in a form that can be drawn."""

from rashomon.runtime.scene.mistakes import Mistake, mistakes_of
from rashomon.runtime.scene.records import Figure, Scene
from rashomon.runtime.scene.setting import Setting, setting_of
from rashomon.runtime.scene.sketching import scene_of

__all__ = ["Figure", "Mistake", "Scene", "Setting", "mistakes_of", "scene_of", "setting_of"]
