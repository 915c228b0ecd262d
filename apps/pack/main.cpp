// openiw3-pack: builds the base pack from its sources.
#include <algorithm>
#include <cstdio>
#include <exception>

#include <CLI/CLI.hpp>

#include "base/error.h"
#include "base/text.h"
#include "pack/install.h"
#include "pack/maps/install.h"
#include "pack/sounds/install.h"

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
    bool isDraft = false;
    app.add_option("CONTENT", content, "The folder of sources")->required();
    app.add_option("OUT", output, "The folder to write the pack into")->required();
    app.add_option("--only", only, "Write one part: images, zones, sounds, or the map of this name");
    app.add_flag("--fast", isDraft, "Light the maps as drafts");
    try {
        app.parse(argumentCount, arguments);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        fmt::print(stderr, "openiw3-pack: {} (see --help)\n", base::printable(error.what()));
        return exitWrongUsage;
    }
    std::vector<std::string> parts{"zones", "images", "sounds"};
    if (std::ranges::count(parts, only) == 0)
        std::ranges::move(pack::mapNames(content), std::back_inserter(parts));
    if (!only.empty()) std::erase_if(parts, [&](const std::string& part) { return part != only; });
    if (parts.empty()) {
        fmt::print(stderr, "openiw3-pack: --only: '{}' is not images, zones, sounds or a map (see --help)\n",
                   base::printable(only));
        return exitWrongUsage;
    }
    for (const std::string& part : parts) {
        if (part == "zones") {
            pack::installZones(content, output);
        } else if (part == "images") {
            pack::installImages(content, output);
        } else if (part == "sounds") {
            pack::installStreamedSounds(content, output);
        } else {
            pack::installMap(content, output, part, isDraft);
        }
    }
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
