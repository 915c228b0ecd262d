// What flies and what it hits: bullets, missiles, blasts, jets and the helicopter.
#pragma once

#include "scene/sound/earshot.h"

namespace oiw::scene {

class OrdnanceSounds {
public:
    void advance(const Earshot& ear);

private:
    void followThings(const Earshot& ear);
    void soundLock(const Earshot& ear);

    // The things whose one sound has been played: a tripped claymore's click, or a jet's boom.
    std::vector<uint16_t> sounded_;
    bool helicopterWasCrashing_ = false;
    float sinceToneSeconds_ = 0;  // of a launcher's seeker
};

}  // namespace oiw::scene
