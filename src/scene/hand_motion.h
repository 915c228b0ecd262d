// What one player's hands are doing. It follows their predicted state, so it answers a key at once, and
// adds what the state does not hold: fades between actions, and the gun's sway.
#pragma once

#include <optional>

#include "scene/easing.h"
#include "scene/gun_sway.h"
#include "scene/hand_cue.h"
#include "sim/player_state.h"

namespace oiw::scene {

struct HandMotion {
    struct Layer {
        HandAction action = HandAction::Idle;
        float progress = 0;
        float weight = 0;
    };

    // `weapon` is what the hands hold, and `bob` is the camera's walk. `work` is the cue at the bomb.
    void advance(const sim::PlayerState& state, const assets::Weapon& weapon, Vec2 bob, float seconds,
                 const std::optional<HandCue>& work = std::nullopt);

    HandCue cue;
    // An action that is cut short stays where it was, and fades under the next.
    Layer earlier;
    Layer current;
    float sinceShot = longAgo;
    float sinceLeftShot = longAgo;  // of the second of two guns
    bool shotLast = false;          // the latest shot emptied the gun
    float aim = 0;
    bool aimRising = true;
    float sprint = 0;
    bool sprintEnding = false;  // after a whole way in, so that the way out may play
    float sprintPhase = 0;
    float idleSeconds = 0;
    float inspectedSeconds = 0;
    float inspection = 0;  // its weight
    float freedom = 0;     // 1 in Bodycam
    float recoil = 0;      // Bodycam's push into the shoulder, about 1 after a shot
    GunSway sway;

private:
    HandCue withReturnFromKnife(HandCue next, bool shot, float seconds);
    HandCue withReturnFromWork(HandCue next);
    void advanceAction(bool sprinting, float seconds);
    void advanceShots(const sim::PlayerState& state, const sim::PlayerState& before,
                      const assets::Weapon& weapon, float seconds);
    void advanceSprint(bool sprinting, const assets::Weapon& weapon, float seconds);

    std::optional<sim::PlayerState> last_;
    const assets::Weapon* openCase_ = nullptr;  // the bomb's, until it has been put away
    float sinceKnife_ = longAgo;
    int burst_ = 0;
    float recoilTarget_ = 0;
};

}  // namespace oiw::scene
