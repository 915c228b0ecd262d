// A demo or a recording of play, and all that is learned from one.
#include "base/error.h"
#include "learn/aim_training.h"
#include "learn/assessor.h"
#include "learn/comparison.h"
#include "learn/play_files.h"
#include "learn/study.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    namespace learn = oiw::learn;
    std::vector<learn::Play> plays;
    try {
        plays = learn::readPlays({data, size}, "fuzz");
    } catch (const oiw::base::Error&) {
        return 0;  // refusing bad input is the right answer
    }
    learn::Tally tally;
    std::vector<learn::Engagement> engagements;
    for (const learn::Play& play : plays) {
        for (const learn::Track& track : play.tracks) {
            tally.add(learn::assess(track));
            learn::findEngagements(track, engagements);
        }
    }
    learn::profileOf(tally);
    learn::plotsOf(learn::compare({&tally, 1}, tally));
    for (const auto& [name, map] : learn::readStudy(learn::writeStudy(learn::studyOf(plays)), "written").maps)
        learn::loreOf(map);
    return 0;
}
