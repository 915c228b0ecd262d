// The start of every test program.
#include <cstdlib>

#include <gtest/gtest.h>

int main(int argumentCount, char** arguments) {
    // Neither a test nor a program that it starts may find a game on the developer's machine.
    for (const char* variable : {"COD4_PATH", "WAW_PATH", "BLACKOPS_PATH", "MW2_PATH"})
        setenv(variable, "none", 1);
    testing::InitGoogleTest(&argumentCount, arguments);
    return RUN_ALL_TESTS();
}
