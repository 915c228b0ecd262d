#include "base/stopwatch.h"
#include "base/text.h"
#include "command.h"
#include "mapc/usermap.h"

namespace oiw::tool {
namespace {

int runCompileMap(const Arguments& arguments) {
    constexpr int mostThreads = 1024;
    mapc::Options options{.isDraft = arguments.contains("--fast")};
    if (const auto given = arguments.find("--threads"); given != arguments.end()) {
        const int count = base::parseInt(given->second).value_or(0);
        if (count < 1 || count > mostThreads)
            throw UsageError{fmt::format("--threads takes a number from 1 to {}", mostThreads)};
        options.threadCount = static_cast<unsigned>(count);
    }
    const base::Stopwatch clock;
    base::Path zone;
    {
        base::ProgressBar bar;
        options.progress = std::ref(bar);
        zone = mapc::compileUsermap(arguments.at("FILE"), arguments.at("OUTDIR"), options);
    }
    print(fmt::format("{} ({:.1f} s)\n", base::printable(zone.string()), clock.seconds()));
    return exitDone;
}

}  // namespace

Command compileMapCommand() {
    return {"compile-map",
            "Compile a Radiant source into a playable usermaps folder",
            {{"FILE", "A .map file"},
             {"OUTDIR", "The folder to write the map's four files into"},
             {"--fast", "Make a draft, with coarser light", Parameter::Kind::Flag},
             {"--threads", "How many to use; by default one for each core", Parameter::Kind::Optional}},
            runCompileMap};
}

}  // namespace oiw::tool
