openiw3_program(openiw3 USES client PRIVATE CLI11::CLI11)
# On Windows it opens no console of its own.
set_target_properties(openiw3 PROPERTIES WIN32_EXECUTABLE ON)
