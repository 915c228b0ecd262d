// What only one player hears: their breath, their heart, their hits, and the ringing after a flash.
#pragma once

#include "scene/sound/earshot.h"

namespace oiw::scene {

class InnerEar {
public:
    // `ear.own` must be set.
    void advance(const Earshot& ear);
    // Before `advance`, in each frame that a shock lasts. The file is such as "shock/default.shock".
    void suffer(std::string_view file, int leftMs);

private:
    void breathe(const Earshot& ear);
    void ring(const Earshot& ear);

    std::optional<sim::PlayerState> last_;
    std::optional<float> nextPant_;  // in seconds, while badly hurt

    std::string shockFile_;
    int shockLeftMs_ = 0;
    std::string loadedFile_;
    assets::ShellShock shock_;
    float shockShare_ = 0;
    bool ringing_ = false;
};

}  // namespace oiw::scene
