// openiw3-tool: looks into the game's files.
#include <cstdio>
#include <exception>

#include <CLI/CLI.hpp>

#include "base/byte_reader.h"
#include "base/png.h"
#include "base/text.h"
#include "formats/iwi.h"
#include "formats/zone/zone.h"

namespace oiw {
namespace {

constexpr int exitFailure = 1;
constexpr int exitWrongUsage = 2;

void printListing(const std::string& zone) {
    std::string text;
    for (const auto& [kind, name] : formats::listZone(zone)) {
        text += fmt::format("{},{}\n", kind, base::printable(name));
    }
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        base::fail("cannot write the listing to standard output");
    }
}

void convertImage(const std::string& iwi, const std::string& png) {
    const assets::Pixels pixels = formats::readIwi(base::readFile(iwi), iwi);
    std::vector<uint8_t> rgba;
    for (uint32_t face = 0; face < pixels.faceCount; ++face) {
        base::appendBytes(rgba, assets::decodeRgba(pixels, 0, face));
    }
    base::writePng(png, static_cast<int>(pixels.width), static_cast<int>(pixels.height * pixels.faceCount),
                   rgba);
}

int runTool(int argumentCount, char** arguments) {
    CLI::App app{"Looks into Call of Duty 4's files.", "openiw3-tool"};
    app.set_version_flag("--version", "openiw3-tool " OPENIW3_VERSION);
    app.require_subcommand(0, 1);
    std::string input;
    std::string output;

    CLI::App* list = app.add_subcommand("list", "Check a zone and print a type,name line for each asset");
    list->add_option("ZONE", input, "A fastfile (.ff)")->required();
    list->callback([&] { printListing(input); });

    CLI::App* image =
        app.add_subcommand("image", "Convert an image's largest mip; a cube's faces are stacked");
    image->add_option("FILE", input, "An .iwi image")->required();
    image->add_option("--png", output, "The PNG file to write")->required();
    image->callback([&] { convertImage(input, output); });

    try {
        app.parse(argumentCount, arguments);
        // Checked here, since CLI11's own check would hide the name of a mistyped command.
        if (app.get_subcommands().empty()) throw CLI::RequiredError{"A command"};
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        fmt::print(stderr, "openiw3-tool: {} (see --help)\n", base::printable(error.what()));
        return exitWrongUsage;
    }
    return 0;
}

}  // namespace
}  // namespace oiw

int main(int argumentCount, char** arguments) {
    try {
        return oiw::runTool(argumentCount, arguments);
    } catch (const std::exception& error) {
        fmt::print(stderr, "openiw3-tool: {}\n", error.what());
        return oiw::exitFailure;
    }
}
