#include "learn/assessor.h"
#include "learn/recording.h"
#include "tracks.h"

namespace oiw::tool {
namespace {

std::string evidenceIn(const learn::Tally& tally) {
    std::string text;
    for (const learn::MeasureFacts& facts : learn::measures()) {
        if (facts.trait == nullptr) continue;
        const float evidence = tally[facts.measure].evidence();
        const std::string lack = evidence < facts.leastEvidence
                                     ? fmt::format(" (left out: it needs {})", facts.leastEvidence)
                                     : " (left out: nearly all were fired the same way)";
        text += fmt::format("#   {:20}{:.0f} {}{}\n", bots::fieldOf(facts.trait).key, evidence, facts.unit,
                            tally.figure(facts.measure) ? "" : lack);
    }
    return text;
}

int runFitPlayer(const Arguments& arguments) {
    learn::Tally tally;
    visitTracks(arguments, "RECORDINGS", learn::recordingsFolder(), Whose::People,
                [&](const learn::Track& track) { tally.add(learn::assess(track)); });
    const bots::Profile profile = learn::profileOf(tally);
    const float minutes = tally[learn::Measure::Aiming].evidence() / 60;
    if (profile.empty())
        base::fail("{:.1f} minutes of play show no habit yet; ten are a good start", minutes);
    const std::string text = fmt::format(
        "# An OpenIW3 bot profile, for --bot-profile. With --skill 0.5, bots play at this level.\n"
        "# A trait that is commented out keeps its usual value.\n{}\n# The evidence, from {:.1f} minutes "
        "alive:\n{}",
        bots::writeProfile(profile), minutes, evidenceIn(tally));
    for (const std::string& output : valuesOf(arguments, "-o,--output")) writeResult(output, text);
    print(text);
    return exitDone;
}

}  // namespace

Command fitPlayerCommand() {
    return {"fit-player",
            "Measure a player from recordings, and print a profile for --bot-profile",
            {{"RECORDINGS", "Recordings, demos or folders of them; your own recordings by default",
              Parameter::Kind::List},
             {"-o,--output", "Also writes the profile there", Parameter::Kind::Optional},
             playerParameter},
            runFitPlayer};
}

}  // namespace oiw::tool
