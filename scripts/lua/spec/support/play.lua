-- The name that Gravehand's own specs use, so that one of them can be copied into a project.
return require("gravehand.play")
