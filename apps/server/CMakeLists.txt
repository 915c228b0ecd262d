openiw3_program(openiw3-server USES server PRIVATE CLI11::CLI11)
