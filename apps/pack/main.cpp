// openiw3-pack: builds the base pack from its sources.
#include <cstdio>
#include <exception>

#include <CLI/CLI.hpp>

#include "base/error.h"
#include "base/text.h"
#include "pack/install.h"

namespace oiw {
namespace {

constexpr int exitFailure = 1;
constexpr int exitWrongUsage = 2;

int runPack(int argumentCount, char** arguments) {
    CLI::App app{"Builds OpenIW3's base pack from its sources.", "openiw3-pack"};
    app.set_version_flag("--version", "openiw3-pack " OPENIW3_VERSION);
    std::string content;
    std::string output;
    std::string only;
    app.add_option("CONTENT", content, "The folder of sources")->required();
    app.add_option("OUT", output, "The folder to write the pack into")->required();
    app.add_option("--only", only, "Write one part")->check(CLI::IsMember({"images", "zones"}));
    try {
        app.parse(argumentCount, arguments);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        fmt::print(stderr, "openiw3-pack: {} (see --help)\n", base::printable(error.what()));
        return exitWrongUsage;
    }
    if (only != "images") pack::installZones(content, output);
    if (only != "zones") pack::installImages(content, output);
    return 0;
}

}  // namespace
}  // namespace oiw

int main(int argumentCount, char** arguments) {
    try {
        return oiw::runPack(argumentCount, arguments);
    } catch (const std::exception& error) {
        fmt::print(stderr, "openiw3-pack: {}\n", error.what());
        return oiw::exitFailure;
    }
}
