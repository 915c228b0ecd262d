// What a command of openiw3-tool says about itself. Only main.cpp sees the argument parser, which is slow
// to compile.
#pragma once

#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace oiw::tool {

struct Parameter {
    enum class Kind { Required, Optional, Flag, List };

    std::string name;  // "ZONE" goes by position, "--png" by name
    std::string help;
    Kind kind = Kind::Required;
};

// The parameters that were given, by their names. A flag's value is empty, and a list's
// values are parted by null characters.
using Arguments = std::map<std::string, std::string, std::less<>>;

struct Command {
    std::string name;
    std::string help;
    std::vector<Parameter> parameters;
    // Returns the exit status. Throws base::Error for bad input, and UsageError for a wrong argument.
    int (*run)(const Arguments&) = nullptr;
};

class UsageError : public std::runtime_error {
public:
    using runtime_error::runtime_error;
};

constexpr int exitDone = 0;
constexpr int exitFailure = 1;
constexpr int exitWrongUsage = 2;

// None if it was not given.
std::vector<std::string> valuesOf(const Arguments& arguments, std::string_view name);

// Writes to standard output, and throws if that fails.
void print(std::string_view text);

// Each is defined in the file of its name, and listed in main.cpp.
Command comparePlayCommand();
Command compileMapCommand();
Command demoCommand();
Command doctorCommand();
Command extractCommand();
Command fitPlayerCommand();
Command gamesCommand();
Command imageCommand();
Command listCommand();
Command mapsCommand();
Command rconCommand();
Command repackCommand();
Command scriptCommand();
Command spotCommand();
Command studyDemosCommand();
Command trainAimCommand();

}  // namespace oiw::tool
