// Stands in for CMake, and for the game that it builds: it prints its name and arguments. MOCK_FAILS names a
// first argument on which it fails.
#include <fmt/format.h>

#include "base/files.h"
#include "base/system.h"

int main(int count, char** arguments) {
    using namespace oiw;
    base::startProgram(count, arguments);
    const base::Path self = base::programFile();
    std::string line = self.stem().string();
    for (int index = 1; index < count; ++index) line += fmt::format("|{}", arguments[index]);
    fmt::print("{}\n", line);
    if (count < 3) return 0;
    if (base::environment("MOCK_FAILS") == arguments[1]) return 1;
    if (std::string_view{arguments[1]} == "--build") {
        const base::Path programs = base::Path{arguments[2]} / "bin";
        std::filesystem::create_directories(programs);
        base::writeFile(programs / "openiw3.exe", base::readFile(self).bytes());
    }
    return 0;
}
