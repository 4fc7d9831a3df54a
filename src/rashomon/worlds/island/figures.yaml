# What each night measures of itself.

define:
  murders: e in log("died") where e.cause == "murder"
  innocent_votes: e in log("said") where e.act == "vote" and e.actor != the_killer

metrics:
  killer_was: the_killer
  murders: count(murders)
  first_murder: first(murders).time
  assemblies: count(log("assembly_opens"))
  tragedies: count(log("tragedy"))
  innocent_votes: count(innocent_votes)
  on_killer: count(e in innocent_votes where e.target == the_killer)
  speech_share: count(log("said")) / count(log("acted"))
