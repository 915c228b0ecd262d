openiw3_module(anim USES assets)
