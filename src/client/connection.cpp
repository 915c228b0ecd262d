#include "client/connection.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/error.h"
#include "sim/rules.h"
#include "sim/tick_input.h"

namespace oiw::client {

Connection::Connection(const sim::Level& level, const std::vector<std::string>& names, Pace pace)
    : level_{level}, pace_{pace} {
    OIW_ASSERT(!names.empty() && names.size() <= net::maxLocalPlayers);
    for (const std::string& name : names) players_.push_back(makePlayer(name));
}

std::unique_ptr<Connection::LocalPlayer> Connection::makePlayer(const std::string& name) {
    return std::make_unique<LocalPlayer>(LocalPlayer{.name = sim::cleanName(name), .ticket = tickets_++});
}

void Connection::addPlayer(const std::string& name) {
    OIW_ASSERT(joined() && !isAdding() && players_.size() < net::maxLocalPlayers);
    newcomer_ = makePlayer(name);
    ++partyChanges_;
    isSeated_ = false;
}

void Connection::removePlayer(size_t player) {
    OIW_ASSERT(joined() && players_.size() > 1);
    players_.erase(players_.begin() + static_cast<ptrdiff_t>(player));
    ++partyChanges_;
    isSeated_ = false;
}

void Connection::accept(const net::Seating& seating) {
    if (seating.partyChanges != partyChanges_ || std::exchange(isSeated_, true) || !newcomer_) return;
    if (seating.slots.size() > players_.size()) {
        newcomer_->slot = seating.slots[players_.size()];
    } else {
        newcomer_.reset();
    }
}

std::span<const sim::Obstacle> Connection::obstaclesFor(size_t player) {
    obstacles_.clear();
    if (!state(player).alive) return obstacles_;
    const sim::Team team = newest().player(slot(player))->team;
    for (const sim::PlayerView& other : newest().players) {
        if (other.alive && other.slot != slot(player))
            obstacles_.push_back(
                {other.origin, other.stance, sim::rulesOf(level_.mode).areEnemies(team, other.team)});
    }
    return obstacles_;
}

net::Input Connection::runCommands() {
    net::Input input{.lastEvent = timeline_->lastEvent(), .partyChanges = partyChanges_};
    if (!isSeated_) {
        for (const auto& player : players_) input.party.push_back({player->ticket, player->name});
        if (newcomer_) input.party.push_back({newcomer_->ticket, newcomer_->name});
    }
    for (size_t index = 0; index < players_.size(); ++index) {
        LocalPlayer& player = *players_[index];
        player.controls.follow(state(index), level_);
        player.controls.follow(*newest().ownView(player.slot), newest().match);
        sim::UserCmd command = player.controls.takeCommand();
        if (command.holds(sim::button::use)) player.killcam.skip();
        command.viewTimeMs = shownTimeMs_;
        player.prediction->run(command, newest(), obstaclesFor(index));
        input.wishes.push_back(player.wishes);
        // Responses are repeated for as long as commands are. Over a network, wishes go only when they
        // change.
        const bool responded =
            std::exchange(player.responsesSent, player.wishes.responseCount) != player.wishes.responseCount;
        player.repeatsLeft =
            responded ? net::maxCommandsInInput : player.repeatsLeft - (player.repeatsLeft > 0 ? 1 : 0);
        if (player.repeatsLeft == 0 && pace_ == Pace::EachTick) player.wishes.responses.clear();
        input.commands.push_back(player.prediction->unconfirmed(net::maxCommandsInInput));
    }
    return input;
}

net::ClientMessage Connection::compose() {
    if (joined()) return runCommands();
    net::Hello hello;
    for (const auto& player : players_) hello.names.push_back(player->name);
    return hello;
}

void Connection::accept(sim::Snapshot snapshot) {
    if (joined() && snapshot.tick <= newest().tick) return;
    for (size_t index = 0; index < players_.size(); ++index) {
        if (!joined() && index < snapshot.own.size()) players_[index]->slot = snapshot.own[index].slot;
        if (snapshot.ownView(slot(index)) == nullptr)
            base::fail("the server's snapshot lacks a local player");
    }
    const auto sharesSlot = [this](const auto& player) {
        return std::ranges::count(players_, player->slot, &LocalPlayer::slot) > (player == newcomer_ ? 0 : 1);
    };
    if (std::ranges::any_of(players_, sharesSlot) || (newcomer_ && sharesSlot(newcomer_)))
        base::fail("the server has given two local players one slot");
    if (newcomer_ && snapshot.ownView(newcomer_->slot) != nullptr) players_.push_back(std::move(newcomer_));
    if (joined()) {
        timeline_->add(std::move(snapshot));
    } else {
        timeline_.emplace(snapshot, pace_);
    }
    for (size_t index = 0; index < players_.size(); ++index) {
        LocalPlayer& player = *players_[index];
        const sim::OwnView& own = *newest().ownView(player.slot);
        if (!player.prediction || player.prediction->state().epoch != own.state.epoch)
            player.controls.adopt(own.state);
        if (!player.prediction) player.prediction.emplace(level_, own.state);
        player.prediction->confirm(own, newest(), obstaclesFor(index));
    }
}

void Connection::take(net::ServerMessage message) {
    if (const auto* refusal = std::get_if<net::Refusal>(&message))
        base::fail("the server closed the connection: {}", refusal->reason);
    if (auto* frame = std::get_if<net::KillcamFrame>(&message)) {
        // Its viewer may have just left.
        const auto viewer = std::ranges::find(players_, frame->viewer, &LocalPlayer::slot);
        if (viewer != players_.end()) (*viewer)->killcam.accept(std::move(*frame));
    } else if (const auto* seating = std::get_if<net::Seating>(&message)) {
        accept(*seating);
    } else {
        accept(std::get<sim::Snapshot>(std::move(message)));
    }
}

void Connection::endTick() {
    if (std::exchange(wasJoined_, joined())) timeline_->tick();
}

const sim::Snapshot& Connection::show(float fraction) {
    shownTimeMs_ = std::llround(timeline_->shownTick(fraction) * sim::tickMs);
    timeline_->blend(fraction, shown_);
    timeline_->takeEvents(fraction, shown_.events);

    for (size_t index = 0; index < players_.size(); ++index) {
        // One who has just left may still stand between the others.
        const auto place = shown_.own.begin() + static_cast<ptrdiff_t>(index);
        const auto found = std::ranges::find(place, shown_.own.end(), slot(index), &sim::OwnView::slot);
        OIW_ASSERT(found != shown_.own.end());
        std::rotate(place, found, found + 1);
        sim::OwnView& own = *place;
        KillcamPlayer& killcam = players_[index]->killcam;
        killcam.advance(newest(), timeline_->shownTick(fraction), own.slot, level_);
        if (killcam.isDue() && killcam.killcam().final) {
            shown_.match.end = sim::MatchEnd::None;
            shown_.match.roundEnd = sim::RoundEnd::None;
        }
        own.state = players_[index]->prediction->shown(fraction, shown_.staging);
        input::Controls& controls = players_[index]->controls;
        controls.follow(state(index), level_);
        if (own.state.alive && !own.state.frozen) own.state.view = controls.view();
        if (own.state.carriage == sim::Carriage::Mounted) sim::lookAlongTurret(own.state, level_);
        for (sim::PlayerView& player : shown_.players) {
            if (player.slot == own.slot) static_cast<sim::Body&>(player) = sim::bodyOf(own.state);
        }
    }
    return shown_;
}

int64_t Connection::corrections() const {
    int64_t count = 0;
    for (const auto& player : players_) count += player->prediction ? player->prediction->corrections() : 0;
    return count;
}

float Connection::largestCorrection() const {
    float largest = 0;
    for (const auto& player : players_)
        largest = std::max(largest, player->prediction ? player->prediction->largestCorrection() : 0);
    return largest;
}

}  // namespace oiw::client
