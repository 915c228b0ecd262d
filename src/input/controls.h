// One local player's hands: the actions that they hold and where they look, which become UserCmds.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "input/map_sheet.h"
#include "sim/snapshot.h"

namespace oiw::sim {
struct Level;
}

namespace oiw::input {

enum class Action : uint8_t {
    Forward,
    Back,
    MoveLeft,
    MoveRight,
    TurnLeft,
    TurnRight,
    LookUp,
    LookDown,
    Attack,
    Aim,
    ToggleAim,
    Jump,
    Sprint,
    Reload,
    Use,
    HoldCrouch,
    HoldProne,
    HoldBreath,
    SprintOrBreath,
    LeanLeft,
    LeanRight,
    Melee,
    Frag,
    Special,
    NextWeapon,
    Primary,
    Secondary,
    Equipment,
    Inspect,
    Streak,
    UseOrReload,
    NightVision,
    Stance,
    Scores,
};
inline constexpr size_t actionCount = static_cast<size_t>(Action::Scores) + 1;

// The console commands `+name` and `-name` press and release an action.
struct ActionName {
    std::string_view name;
    Action action;
    std::string_view help;
};
std::span<const ActionName> actionNames();

class Controls {
public:
    // Several keys may hold one action. A press that ends before the next command still acts in it.
    void press(Action action);
    void release(Action action);
    bool holds(Action action) const { return holders_[static_cast<size_t>(action)] > 0; }

    // The sights are asked for, by a held key or a toggle.
    bool aims() const { return holds(Action::Aim) || aimToggled_; }

    // A stick's tilt, to the right and forward. It adds to the keys.
    void setMove(Vec2 move) { move_ = move; }
    Vec2 move() const { return move_; }
    // On a pad a click of sprint lasts while the player runs, and jump and stance answer the airstrike's map.
    void setOnPad(bool on) { onPad_ = on; }

    void setStance(sim::Stance stance) { stance_ = stance; }
    // Stands up if already in that stance.
    void toggleStance(sim::Stance stance) { stance_ = stance_ == stance ? sim::Stance::Stand : stance; }

    // In degrees. Positive is down, and to the left.
    void turn(float pitch, float yaw);
    // Applies the turning keys.
    void advance(float seconds);
    Angles view() const { return view_; }

    // Only this machine knows.
    bool wearsGoggles() const { return goggles_; }
    void takeOffGoggles() { goggles_ = false; }
    void setBodycam(bool on) { bodycam_ = on; }

    // While an airstrike is held, the streak's key opens the map. Turning then moves a cursor over it, attack
    // calls the strike there, and aim or the same key closes it.
    void setSheet(const MapSheet& sheet) { sheet_ = sheet; }
    void holdAirstrike(bool held);
    void follow(const sim::OwnView& own, const sim::MatchState& match) {
        usable_ = own.use;
        holdAirstrike(own.streak == sim::Streak::Airstrike && own.state.alive && match.inPlay());
    }
    // As MapSheet::place gives it. Nothing while the map is closed.
    std::optional<Vec2> cursor() const { return cursor_; }

    // Keeps the view to what the player can have, and draws it after a lunge. Call it before reading it.
    void follow(const sim::PlayerState& state, const sim::Level& level);

    // Takes over the view and stance of a player whom the server has just placed.
    void adopt(const sim::PlayerState& state);

    // For the next tick. Its number, time and epoch are left to the caller.
    sim::UserCmd takeCommand();

private:
    bool acts(Action action) const;
    // Whether the map has used the press up.
    bool pressOnMap(Action action);
    int8_t axis(Action positive, Action negative, float tilt) const;
    sim::Buttons useOrReload() const;
    void keepSprinting();

    std::array<int, actionCount> holders_{};
    std::array<bool, actionCount> tapped_{};
    std::array<bool, actionCount> spent_{};  // on the map, and so without effect until pressed anew
    std::array<float, actionCount> heldSeconds_{};
    Vec2 move_{0};
    bool onPad_ = false;
    bool sprintKept_ = false;
    bool sprinting_ = false;
    sim::UseKind usable_ = sim::UseKind::None;
    sim::UseKind usableAtPress_ = sim::UseKind::None;
    MapSheet sheet_;
    bool airstrike_ = false;
    std::optional<Vec2> cursor_;
    std::optional<Vec2> mark_;  // chosen, for the next command
    Angles view_;
    sim::Stance stance_ = sim::Stance::Stand;
    bool aimToggled_ = false;
    bool aimIsTrigger_ = false;  // it fires a left gun, or packs up a bipod, so it cannot be toggled
    bool goggles_ = false;
    bool bodycam_ = false;
    bool scoped_ = false;  // the key that sprints holds the breath instead
    std::optional<float> lungeYaw_;
    bool jumpStoodUp_ = false;  // the press of the jump key that is still held was spent on standing up
};

}  // namespace oiw::input
