openiw3_module(bots USES sim nav)
