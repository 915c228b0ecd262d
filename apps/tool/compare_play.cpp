#include "base/text.h"
#include "learn/assessor.h"
#include "learn/comparison.h"
#include "learn/recording.h"
#include "tracks.h"

namespace oiw::tool {
namespace {

int runComparePlay(const Arguments& arguments) {
    const std::vector<std::string> plot = valuesOf(arguments, "--plot");
    if (!plot.empty() && !base::toLower(plot[0]).ends_with(".svg"))
        throw UsageError{"--plot takes a file whose name ends in .svg"};
    std::map<std::string, size_t> places;
    std::vector<learn::Tally> real;
    visitTracks(arguments, "--real", learn::recordingsFolder(), Whose::People,
                [&](const learn::Track& track) {
                    const auto [place, isNew] = places.try_emplace(track.name, real.size());
                    if (isNew) real.emplace_back();
                    real[place->second].add(learn::assess(track));
                });
    learn::Tally bots;
    visitTracks(arguments, "--bots", learn::botRecordingsFolder(), Whose::Bots,
                [&](const learn::Track& track) { bots.add(learn::assess(track)); });
    const learn::Comparison comparison = learn::compare(real, bots);
    if (!plot.empty()) writeResult(plot[0], learn::plotsOf(comparison));
    print(learn::tableOf(comparison));
    return exitDone;
}

}  // namespace

Command comparePlayCommand() {
    return {"compare-play",
            "Compare the bots' movement and aim with real players'",
            {{"--real", "Demos, recordings or folders of them; your own recordings by default",
              Parameter::Kind::List},
             {"--bots", "Recordings of bots, or folders of them; those of --record by default",
              Parameter::Kind::List},
             {"--plot", "Draws plots into that .svg file", Parameter::Kind::Optional},
             playerParameter},
            runComparePlay};
}

}  // namespace oiw::tool
