openiw3_program(openiw3-server USES mapc server PRIVATE CLI11::CLI11)
