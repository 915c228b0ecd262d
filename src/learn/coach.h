// Keeps bots true to a profile. A profile says what a player was seen to do, and a trait only what a bot is
// inclined to: how much of a fight it spends strafing also depends on the map, the mode and the guns. So the
// coach measures the bots as `fit-player` measures a player, and leans on each trait until the two agree.
#pragma once

#include "learn/assessor.h"

namespace oiw::learn {

class Coach {
public:
    // `skill` is the lobby's.
    Coach(const bots::Profile& profile, float skill);

    // Returns whether `inclinations` has changed. It allocates nothing.
    bool watch(sim::Slot slot, const Sample& sample);

    // For Bots::retune.
    const bots::Profile& inclinations() const { return inclinations_; }

private:
    bool review(const MeasureFacts& facts);

    bots::Profile profile_;
    bots::Traits goal_;
    bots::Profile inclinations_;
    std::vector<Assessor> assessors_;
    Tally recent_;  // since each measure's last review
    Tally whole_;
    std::array<float, measureCount> reviews_{};
    int32_t lastReviewMs_ = 0;
};

}  // namespace oiw::learn
