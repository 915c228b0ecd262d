openiw3_module(ui USES input render)
