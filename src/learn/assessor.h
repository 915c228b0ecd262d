// Measures one player from their samples, as they come. docs/bot-learning.md defines each measure.
#pragma once

#include "learn/measures.h"
#include "learn/sighting.h"
#include "learn/stops.h"

namespace oiw::learn {

class Assessor {
public:
    Assessor() { sighting_.reserve(longestSighting); }

    // It allocates nothing.
    void add(const Sample& sample, Tally& tally);
    // After the last sample.
    void finish(Tally& tally) { endSighting(tally); }

private:
    static constexpr float longAgoMs = 1e6F;

    void endSighting(Tally& tally);
    void measureGun(const Sample& sample, const Sample& before, float seconds, Tally& tally);
    void measureBody(const Sample& sample, const Sample& before, float seconds, Tally& tally) const;

    std::optional<Sample> last_;
    Sample turnStart_;
    StopFinder stops_;
    bool stopBeganCalm_ = false;
    std::vector<Sample> sighting_;
    bool isSurprise_ = false;  // nobody had been in sight for a while before it
    float sinceShotMs_ = longAgoMs;
    float sinceClickMs_ = longAgoMs;
    float sinceEnemyMs_ = longAgoMs;
};

Tally assess(const Track& track);

}  // namespace oiw::learn
