openiw3_module(ui USES input profile render)
