// A match's music, and the ticking of its clocks.
#pragma once

#include "scene/sound/announcer.h"

namespace oiw::scene {

class Band {
public:
    void advance(const Earshot& ear, const sim::PlayerView& player, const MatchTurn& turn);
    // In place of what plays. Null is silence. A map's own music keeps the match's suspense away.
    void strikeUp(const assets::SoundAlias* piece, bool isTheMaps = false);

private:
    void playSuspense(const Earshot& ear);

    const assets::SoundAlias* piece_ = nullptr;
    uint16_t pieces_ = 0;  // tells a piece from its own repeat
    bool isTheMaps_ = false;
    std::optional<float> suspenseSeconds_;  // until the next
    bool closing_ = false;
};

}  // namespace oiw::scene
