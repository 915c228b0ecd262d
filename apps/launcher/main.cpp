// openiw3-launcher: keeps the game up to date, and starts it.
#include "launcher/launch.h"

int main(int count, char** arguments) {
    using namespace oiw;
    base::startProgram(count, arguments);
    try {
        const launcher::Setup setup{.version = launcher::parseVersion(OPENIW3_VERSION).value(),
                                    .home = base::Path{base::programFile()}.parent_path().parent_path(),
                                    .channel = {OPENIW3_FEED, OPENIW3_PUBLIC_KEY, OPENIW3_PLATFORM},
                                    .source = OPENIW3_SOURCE_URL};
        return launcher::launch(setup, {arguments + 1, arguments + count});
    } catch (const base::Error& error) {
        fmt::print(stderr, "openiw3-launcher: {}\n", error.what());
        return 1;
    }
}
