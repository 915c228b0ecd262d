#include "client/live_match.h"

#include <algorithm>
#include <cmath>

#include "client/player_commands.h"
#include "scene/scope_view.h"
#include "sim/posture.h"

namespace oiw::client {
namespace {

// Without a killcam, a player who stays dead sees their own body for this long.
constexpr int mourningMs = 2000;

// Zoomed in, the mouse moves the picture as far as it does at the hip.
float zoomScale(const sim::PlayerState& state, const sim::Level& level, float fov) {
    const auto spanOf = [](float degrees) { return sinDegrees(degrees / 2) / cosDegrees(degrees / 2); };
    const assets::Weapon& weapon = level.weapons[state.weapon.weapon];
    const float share =
        scene::zoomShare(weapon, state.weapon.aim, (state.heldButtons & sim::button::aim) != 0);
    return spanOf(std::lerp(fov, std::min(weapon.adsZoomFov, fov), share)) / spanOf(fov);
}

}  // namespace

LiveMatch::LiveMatch(server::Server& server, const std::vector<std::string>& names,
                     const GameOptions& options)
    : options_{options},
      level_{*server.world().level},
      loopback_{server, names, options.link},
      watchers_(names.size(), Watcher{level_}) {}

void LiveMatch::addCommands(base::Console& console) {
    addPlayerCommands(console, loopback_, 0, watchers_[0]);
    watchers_[0].addCommands(console);
}

void LiveMatch::turn(float pitch, float yaw) {
    if (watchers_[0].isFlying()) {
        watchers_[0].turn(pitch, yaw);
        return;
    }
    const sim::PlayerState& state = connection().state(0);
    const float scale = zoomScale(state, level_, options_.scaledFov()) * (1 - sim::stunStrength(state) / 2);
    controls().turn(pitch * scale, yaw * scale);
}

void LiveMatch::advance(double seconds) {
    controls().setBodycam(options_.bodycam);
    for (size_t player = 0; player < watchers_.size(); ++player) {
        connection().controls(player).advance(static_cast<float>(seconds));
        watchers_[player].fly(connection().controls(player), static_cast<float>(seconds));
    }
    const sim::MatchState& match = loopback_.server().world().match;
    const bool wasOver = match.end != sim::MatchEnd::None;
    loopback_.advance(seconds);
    ranOut_ = wasOver && match.end == sim::MatchEnd::None;
}

Sight LiveMatch::sightOf(size_t player, const sim::Snapshot& shown) {
    const sim::OwnView& own = shown.own[player];
    const KillcamPlayer& killcam = connection().killcam(player);
    Watcher& watcher = watchers_[player];
    const bool justDied = own.deadMs < mourningMs && !watcher.isWatching();
    watcher.update(shown, own.slot, justDied || (killcam.isDue() && !killcam.killcam().final));
    connection().wishes(player).follow = watcher.followed();

    Sight sight{.slot = own.slot,
                .nightVision = connection().controls(player).wearsGoggles(),
                .past = killcam.past()};
    if (sight.past == nullptr) {
        watcher.direct(sight);
        return sight;
    }
    const net::Killcam& shot = killcam.killcam();
    sight.camera = killcam.camera().place();
    sight.zoom = killcam.camera().zoom();
    sight.thirdPerson = false;
    sight.watching.killcam = {shot.kill, shot.killer, shot.victim, shot.final, killcam.leftMs()};
    return sight;
}

const Showing& LiveMatch::show() {
    showing_.now = &loopback_.show();
    showing_.sights.clear();
    for (size_t player = 0; player < watchers_.size(); ++player)
        showing_.sights.push_back(sightOf(player, *showing_.now));
    return showing_;
}

void LiveMatch::finish(server::PictureFigures& figures) {
    loopback_.server().finishReplay();
    figures.bytesDown = connection().traffic().bytesDown;
    figures.bytesUp = connection().traffic().bytesUp;
    figures.corrections = connection().corrections();
}

}  // namespace oiw::client
