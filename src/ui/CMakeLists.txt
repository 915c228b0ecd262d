openiw3_module(ui USES sim render)
