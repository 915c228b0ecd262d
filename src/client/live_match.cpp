#include "client/live_match.h"

#include <algorithm>
#include <cmath>

#include "client/loopback.h"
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
    return spanOf(std::lerp(fov, std::min(sim::zoomFovOf(weapon, state.weapon.zoomStep), fov), share)) /
           spanOf(fov);
}

}  // namespace

LiveMatch::LiveMatch(std::unique_ptr<MatchLink> link, const PlayerOptions& options)
    : link_{std::move(link)}, usualOptions_{options}, level_{connection().level()} {
    meetNewcomers();
}

LiveMatch::LiveMatch(server::Server& server, const std::vector<std::string>& names,
                     const GameOptions& options)
    : LiveMatch{std::make_unique<Loopback>(server, names, options.link), options} {}

void LiveMatch::meetNewcomers() {
    while (players_.size() < connection().players())
        players_.push_back(std::make_unique<Player>(Player{&usualOptions_, Watcher{level_}}));
}

void LiveMatch::seat(size_t player, const PlayerOptions& options, base::Console& console) {
    players_[player]->options = &options;
    addPlayerCommands(console, *link_, player, players_[player]->watcher);
    players_[player]->watcher.addCommands(console);
}

void LiveMatch::removePlayer(size_t player) {
    connection().removePlayer(player);
    players_.erase(players_.begin() + static_cast<ptrdiff_t>(player));
}

void LiveMatch::turn(size_t player, float pitch, float yaw) {
    if (Watcher& watcher = players_[player]->watcher; watcher.isFlying()) {
        watcher.turn(pitch, yaw);
        return;
    }
    const sim::PlayerState& state = connection().state(player);
    const float scale =
        zoomScale(state, level_, players_[player]->options->scaledFov()) * (1 - sim::stunStrength(state) / 2);
    controls(player).turn(pitch * scale, yaw * scale);
}

void LiveMatch::steer(size_t player, const input::Steering& steering) {
    // On the airstrike's map either stick moves the cursor, in degrees of its own.
    constexpr float lookOnMap = 0.2F;
    constexpr float moveOnMap = 40;
    input::Controls& hands = controls(player);
    hands.setMove(hands.cursor() ? Vec2{0} : steering.move);
    if (hands.cursor()) {
        const Vec2 slid = steering.move * moveOnMap * steering.seconds;
        hands.turn(steering.stick.pitch * lookOnMap - slid.y, steering.stick.yaw * lookOnMap - slid.x);
        return;
    }
    input::AimAssist::Help help;
    if (const sim::OwnView* own =
            showing_.now != nullptr ? showing_.now->ownView(connection().slot(player)) : nullptr) {
        if (steering.mayAssist)
            shifts_.gather({level_.set, showing_.now->staging}, showing_.now->staging.nowMs);
        help = players_[player]->assist.advance(
            {*showing_.now, *own, shifts_.over(level_.collision), hands.view(), hands.aims()}, steering);
    }
    turn(player, steering.stick.pitch * help.slowdown + steering.gyro.pitch,
         steering.stick.yaw * help.slowdown + steering.gyro.yaw);
    hands.turn(help.pull.pitch, help.pull.yaw);
}

void LiveMatch::advance(double seconds) {
    for (size_t player = 0; player < players_.size(); ++player) {
        controls(player).setBodycam(players_[player]->options->bodycam);
        controls(player).advance(static_cast<float>(seconds));
        players_[player]->watcher.fly(controls(player), static_cast<float>(seconds));
    }
    link_->advance(seconds);
    meetNewcomers();
}

Sight LiveMatch::sightOf(size_t player, const sim::Snapshot& shown) {
    const sim::OwnView& own = shown.own[player];
    const KillcamPlayer& killcam = connection().killcam(player);
    Watcher& watcher = players_[player]->watcher;
    const bool justDied = own.deadMs < mourningMs && !watcher.isWatching();
    watcher.update(shown, own.slot, justDied || (killcam.isDue() && !killcam.killcam().final));
    connection().wishes(player).follow = watcher.followed();

    input::Controls& hands = controls(player);
    if (shown.match.ended()) hands.takeOffGoggles();
    Sight sight{.slot = own.slot,
                .nightVision = hands.wearsGoggles(),
                .scoreboard = hands.holds(input::Action::Scores),
                .strikeMap = hands.cursor().has_value(),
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
    showing_.now = &link_->show();
    showing_.sights.clear();
    for (size_t player = 0; player < players_.size(); ++player)
        showing_.sights.push_back(sightOf(player, *showing_.now));
    return showing_;
}

void LiveMatch::finish(server::PictureFigures& figures) {
    if (server::Server* server = link_->ownServer()) server->finishReplay();
    link_->report(figures);
    figures.corrections = connection().corrections();
}

}  // namespace oiw::client
