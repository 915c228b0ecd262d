openiw3_module(scene USES sim anim render)
