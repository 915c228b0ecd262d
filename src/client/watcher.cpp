#include "client/watcher.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "net/following.h"
#include "scene/easing.h"
#include "scene/player_camera.h"
#include "ui/wording.h"

namespace oiw::client {
namespace {

constexpr float slowestFlight = 30;
constexpr float fastestFlight = 5000;

}  // namespace

Watcher::Watcher(const sim::Level& level) : level_{level} {
    const render::Camera overview = scene::overviewCamera(level, 90);
    place(overview.origin, toAngles(overview.axes.forward));
}

void Watcher::addCommands(base::Console& console) {
    console.addCommand("follow", "NAME|SLOT", "Watches that player",
                       [this](base::Arguments arguments) { follow(arguments[0]); });
    console.addCommand("follownext", "", "Watches the next player", [this](base::Arguments) { cycle(1); });
    console.addCommand("followprev", "", "Watches the previous player",
                       [this](base::Arguments) { cycle(-1); });
    console.addCommand("followview", "[first|third]", "Watches through their eyes, or over their shoulder",
                       [this](base::Arguments arguments) {
                           const std::string other = thirdPerson_ ? "first" : "third";
                           const std::string word = arguments.empty() ? other : base::toLower(arguments[0]);
                           if (word != "first" && word != "third")
                               base::fail("the view must be first or third, not '{}'", word);
                           thirdPerson_ = word == "third";
                       });
    console.addCommand("freecam", "", "Stops following, and flies", [this](base::Arguments) {
        if (!mayFly_) base::fail("only a spectator can fly");
        followed_ = sim::nobody;
    });
    console.addCommand("flyspeed", "INCHES|faster|slower", "Sets how far the free camera flies in a second",
                       [this](base::Arguments arguments) { changeSpeed(base::toLower(arguments[0])); });
}

std::string_view Watcher::commandOf(std::string_view key) const {
    constexpr auto keys = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"MOUSE1", "follownext"},
        {"MOUSE2", "followprev"},
        {"V", "followview"},
        {"BUTTON_RTRIG", "follownext"},
        {"BUTTON_LTRIG", "followprev"},
        {"BUTTON_Y", "followview"},
        {"BUTTON_X", "freecam"},
        {"BUTTON_B", "+movedown"},
        {"F", "freecam"},
        {"CTRL", "+movedown"},
        {"MWHEELUP", "flyspeed faster"},
        {"MWHEELDOWN", "flyspeed slower"},
    });
    constexpr size_t forFollowers = 6;
    for (const auto& [name, command] : std::span{keys}.first(mayFly_ ? keys.size() : forFollowers)) {
        if (isWatching() && base::equalsIgnoringCase(name, key)) return command;
    }
    return {};
}

void Watcher::changeSpeed(const std::string& word) {
    constexpr float notch = 1.25F;
    if (word == "faster" || word == "slower") {
        speed_ = std::clamp(word == "faster" ? speed_ * notch : speed_ / notch, slowestFlight, fastestFlight);
    } else {
        speed_ = base::numberArgument("the speed", word, slowestFlight, fastestFlight);
    }
}

bool Watcher::mayFollow(sim::Slot target) const {
    if (shown_ == nullptr) return false;
    if (viewer_ != sim::nobody) return net::mayFollow(*shown_, viewer_, target);
    const sim::PlayerView* player = shown_->player(target);
    return player != nullptr && !player->spectator;
}

void Watcher::follow(const std::string& who) {
    std::string names;
    for (sim::Slot slot = 0; slot < sim::maxPlayers; ++slot) {
        if (!mayFollow(slot)) continue;
        const std::string& name = shown_->player(slot)->name;
        if (base::equalsIgnoringCase(name, who) || base::parseInt(who) == int{slot}) {
            followed_ = slot;
            return;
        }
        names += (names.empty() ? "; try " : ", ") + name;
    }
    base::fail("there is no '{}' to follow{}", who, names);
}

void Watcher::cycle(int step) {
    constexpr int places = sim::nobody + 1;
    for (int distance = 1; distance <= places; ++distance) {
        const auto slot = static_cast<sim::Slot>((followed_ + places + step * distance) % places);
        if (!mayFollow(slot)) continue;
        followed_ = slot;
        return;
    }
    followed_ = sim::nobody;
}

void Watcher::update(const sim::Snapshot& shown, sim::Slot viewer, bool held) {
    shown_ = &shown;
    viewer_ = viewer;
    mayFly_ = viewer == sim::nobody || shown.player(viewer)->spectator;
    if (held && !mayFly_) {
        followed_ = sim::nobody;
    } else if (!isFlying() && !mayFollow(followed_)) {
        cycle(1);
    }
    const sim::PlayerView* player = shown.player(followed_);
    if (player == nullptr) return;
    // Flight begins from just behind them.
    const Vec3 head = player->origin + Vec3{0, 0, player->eyeHeight};
    const Vec3 behind = head + toAxes(player->view).toWorld({-70, 0, 12});
    place(glm::mix(head, behind, scene::clearWay(level_.collision, head, behind)), player->view);
}

void Watcher::direct(Sight& sight) const {
    if (!isWatching()) return;
    const sim::PlayerView* player = shown_->player(followed_);
    const bool waitsToSpawn = !mayFly_ && !shown_->match.roundOver() && !shown_->match.ended();
    sight.watching.spectator = {player != nullptr ? std::string_view{player->name} : "", mayFly_,
                                waitsToSpawn ? ui::respawnWait(shown_->match) : ""};
    // Their own view comes a round trip after it was asked for.
    if (shown_->ownView(followed_) != nullptr) {
        sight.slot = followed_;
        sight.thirdPerson = thirdPerson_;
    } else {
        sight.camera = {toAxes(view_), eye_};
    }
}

void Watcher::place(Vec3 eye, Angles view) {
    eye_ = eye;
    view_ = {};
    velocity_ = Vec3{0};
    turn(wrapDegrees(view.pitch), view.yaw);
}

bool Watcher::flyTo(Vec3 eye, Angles view) {
    if (!mayFly_) return false;
    followed_ = sim::nobody;
    place(eye, view);
    return true;
}

void Watcher::turn(float pitch, float yaw) {
    view_ = {std::clamp(view_.pitch + pitch, -89.0F, 89.0F), wrapDegrees(view_.yaw + yaw)};
}

void Watcher::fly(const input::Controls& controls, float seconds) {
    if (!isFlying()) return;
    using enum input::Action;
    const auto axis = [&](input::Action more, input::Action less) {
        return (controls.holds(more) ? 1.0F : 0.0F) - (controls.holds(less) ? 1.0F : 0.0F);
    };
    constexpr float degreesPerSecond = 140;
    turn(axis(LookDown, LookUp) * degreesPerSecond * seconds,
         axis(TurnLeft, TurnRight) * degreesPerSecond * seconds);
    const Vec3 wish = toAxes(view_).toWorld({axis(Forward, Back) + controls.move().y,
                                             axis(MoveLeft, MoveRight) - controls.move().x, 0}) +
                      Vec3{0, 0, axis(Jump, HoldCrouch)};
    const float hurry = controls.holds(Sprint) || controls.holds(SprintOrBreath) ? 3 : 1;
    scene::ease(velocity_, wish / std::max(glm::length(wish), 1.0F) * speed_ * hurry, 0.08F, seconds);
    eye_ = glm::clamp(eye_ + velocity_ * seconds, -sim::maxCoordinate, sim::maxCoordinate);
}

}  // namespace oiw::client
