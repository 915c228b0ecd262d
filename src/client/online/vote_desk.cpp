#include "client/online/vote_desk.h"

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "client/online/listen_server.h"

namespace oiw::client {
namespace {

using MotionKind = net::Motion::Kind;
using PollState = net::Poll::State;

// CoD4's numbers.
constexpr int voteMapsFeeder = 4;
constexpr int playersFeeder = 7;
constexpr int muteFeeder = 20;

sim::Mode modeCalled(const std::string& word) {
    const std::optional<sim::Mode> mode = sim::findMode(base::toLower(word));
    if (!mode) base::fail("there is no mode '{}'", word);
    return *mode;
}

}  // namespace

VoteDesk::VoteDesk(Shell& shell, Company& company, const sim::Level& level, ListenServer* own)
    : HudFeature{shell}, company_{company}, own_{own}, mode_{level.mode}, map_{shell.content().mapName()} {
    addCommands();
}

// By a name in any letter case, or else by a slot.
const sim::PlayerView& VoteDesk::playerCalled(std::string_view name) const {
    for (const sim::PlayerView& player : shown().players) {
        if (base::equalsIgnoringCase(player.name, name)) return player;
    }
    for (const sim::PlayerView& player : shown().players) {
        if (base::parseInt(name) == player.slot) return player;
    }
    base::fail("nobody here is called '{}'", name);
}

// CoD4's words for them.
net::Motion VoteDesk::parseMotion(base::Arguments words) const {
    const std::string kind = base::toLower(words[0]);
    const auto mapAt = [&](size_t index) {
        std::string map = base::toLower(words[index]);
        if (std::ranges::count(company_.maps, map) == 0)
            base::fail("the server has no map '{}'", words[index]);
        return map;
    };
    if (kind == "map_restart" && words.size() == 1) return {MotionKind::Restart};
    if (kind == "map_rotate" && words.size() == 1) return {MotionKind::NextMap};
    if (kind == "map" && words.size() == 2) return {MotionKind::Change, mapAt(1)};
    if (kind == "g_gametype" && words.size() == 2) return {MotionKind::Change, "", modeCalled(words[1])};
    if (kind == "typemap" && words.size() == 3) return {MotionKind::Change, mapAt(2), modeCalled(words[1])};
    if ((kind == "kick" || kind == "clientkick") && words.size() == 2)
        return {.kind = MotionKind::Kick, .target = playerCalled(words[1]).slot};
    base::fail(
        "callvote takes map_restart, map_rotate, map MAP, g_gametype MODE, typemap MODE MAP or kick NAME");
}

void VoteDesk::kick(const sim::PlayerView& player) const {
    const std::optional<server::Peer> peer = own_->host().peerOf(player.slot);
    if (!peer) base::fail("{} has not joined over the network", player.name);
    own_->host().kick(peer->id, {net::Cause::Kicked, "The host has removed you from the match."});
}

void VoteDesk::printStatus() const {
    base::printLine("slot team      score kills deaths ping name");
    for (const sim::PlayerView& player : shown().players) {
        base::printLine(fmt::format("{:4} {:9} {:5} {:5} {:6} {:>4} {}", player.slot,
                                    player.spectator ? "spectator" : sim::nameOf(player.team),
                                    player.score.points, player.score.kills, player.score.deaths,
                                    player.bot ? "bot" : std::to_string(company_.pings[player.slot]),
                                    net::cleanLine(player.name)));
    }
}

void VoteDesk::addCommands() {
    base::Console& console = shell().needs().console;
    console.addCommand(
        "callvote", "WHAT [WORD] [WORD]",
        "Calls a vote: map_restart, map_rotate, map MAP, g_gametype MODE, typemap MODE MAP or kick NAME",
        [this](base::Arguments words) {
            company_.speak(net::Proposal{slot(), parseMotion(words)});
        });
    console.addCommand("vote", "yes|no", "Casts this machine's vote", [this](base::Arguments words) {
        const std::string word = base::toLower(words[0]);
        if (word != "yes" && word != "no") base::fail("the vote must be yes or no, not '{}'", words[0]);
        company_.speak(net::Ballot{slot(), word == "yes"});
    });
    for (const bool mutes : {true, false}) {
        console.addCommand(
            mutes ? "mute" : "unmute", "NAME", mutes ? "Hides what that player says" : "Shows it again",
            [this, mutes](base::Arguments words) { company_.mute(playerCalled(words[0]).name, mutes); });
    }
    if (own_ != nullptr) {
        console.addCommand("kick", "NAME", "Removes that player",
                           [this](base::Arguments words) { kick(playerCalled(words[0])); });
    } else {
        console.addCommand("status", "", "Prints each player's score and ping",
                           [this](base::Arguments) { printStatus(); });
    }
}

std::string VoteDesk::question() const {
    const net::Motion& motion = company_.poll.motion;
    if (motion.kind == MotionKind::Restart) return "Restart this map?";
    if (motion.kind == MotionKind::NextMap) return "Go on to the next map?";
    if (motion.kind == MotionKind::Kick) return fmt::format("Kick {}?", company_.poll.target);
    const std::string map = motion.map.empty() ? "" : shell().titleOfMap(motion.map);
    const std::string_view mode = motion.mode ? sim::rulesOf(*motion.mode).title() : "";
    return fmt::format("Play {}{}{}?", mode, mode.empty() || map.empty() ? "" : " on ", map);
}

std::optional<std::string> VoteDesk::variable(const std::string& name) const {
    const sim::PlayerView* chosen = isFollowing() ? shown().player(chosen_) : nullptr;
    if (name == "ui_online") return "1";
    if (name == "ui_hosting") return own_ != nullptr ? "1" : "0";
    if (name == "ui_servername") return company_.serverName;
    if (name == "ui_pausetitle" && shell().needs().party.size() == 1) return "MATCH";
    if (name == "ui_netgametypename") return std::string{sim::rulesOf(mode_).name()};
    if (name == "ui_votemap") return shell().titleOfMap(map_);
    if (name == "ui_votequestion") return company_.poll.mayVote ? question() : "";
    if (name == "ui_chosenplayer") return chosen != nullptr ? chosen->name : "";
    if (name == "ui_muteverb") return chosen != nullptr && company_.isMuted(chosen->name) ? "Unmute" : "Mute";
    return std::nullopt;
}

bool VoteDesk::setVariable(const std::string& name, const std::string& value) {
    if (name == "ui_netgametypename") mode_ = sim::findMode(value).value_or(mode_);
    return name == "ui_netgametypename";
}

std::vector<const sim::PlayerView*> VoteDesk::others() const {
    std::vector<const sim::PlayerView*> people;
    if (!isFollowing()) return people;
    for (const sim::PlayerView& player : shown().players) {
        if (!player.bot && player.slot != slot()) people.push_back(&player);
    }
    return people;
}

std::optional<menu::List> VoteDesk::list(int feeder) const {
    menu::List list;
    if (feeder == voteMapsFeeder) {
        for (const std::string& map : company_.maps) {
            if (map == map_) list.selected = static_cast<int>(list.rows.size());
            list.rows.push_back({shell().titleOfMap(map)});
        }
        return list;
    }
    if (feeder != playersFeeder && feeder != muteFeeder) return std::nullopt;
    for (const sim::PlayerView* player : others()) {
        if (player->slot == chosen_) list.selected = static_cast<int>(list.rows.size());
        list.rows.push_back({player->name, company_.isMuted(player->name) ? "Muted" : "",
                             fmt::format("{} ms", company_.pings[player->slot])});
        if (feeder == muteFeeder) std::swap(list.rows.back()[0], list.rows.back()[1]);
    }
    return list;
}

bool VoteDesk::select(int feeder, int row) {
    if (feeder == voteMapsFeeder) map_ = company_.maps.at(static_cast<size_t>(row));
    const bool listsPlayers = feeder == playersFeeder || feeder == muteFeeder;
    if (listsPlayers) chosen_ = others().at(static_cast<size_t>(row))->slot;
    return feeder == voteMapsFeeder || listsPlayers;
}

// A vote's argument is its menu's mode.
bool VoteDesk::runUiScript(const std::string& name, base::Arguments arguments) {
    if (!isFollowing()) return false;
    const sim::PlayerView* chosen = shown().player(chosen_);
    if (name == "muteplayer") {
        if (chosen != nullptr) company_.mute(chosen->name, !company_.isMuted(chosen->name));
    } else if (name == "oiwkick") {
        if (chosen != nullptr && own_ != nullptr) kick(*chosen);
    } else if (name == "votekick" || name == "votetempban") {
        if (chosen != nullptr)
            company_.speak(net::Proposal{slot(), {.kind = MotionKind::Kick, .target = chosen_}});
    } else if (name == "votemap" || name == "votegame" || name == "votetypemap") {
        net::Motion motion{MotionKind::Change};
        if (name != "votegame" && std::ranges::count(company_.maps, map_) > 0) motion.map = map_;
        if (name != "votemap") motion.mode = sim::findMode(arguments[0]).value_or(mode_);
        company_.speak(net::Proposal{slot(), motion});
    } else {
        return false;
    }
    return true;
}

// The map is one of the host's own list, and stays one word.
void VoteDesk::carryOut(const net::Motion& motion) const {
    if (motion.mode) shell().needs().options.match.gameType = sim::rulesOf(*motion.mode).name();
    if (!motion.map.empty()) {
        shell().run({"map", motion.map});
    } else if (motion.kind == MotionKind::NextMap && shell().needs().options.match.rotation.empty() &&
               !company_.maps.empty()) {
        const auto next = std::ranges::upper_bound(company_.maps, shell().content().mapName());
        shell().run({"map", next != company_.maps.end() ? *next : company_.maps[0]});
    } else {
        shell().run({motion.kind == MotionKind::NextMap ? "map_rotate" : "map_restart"});
    }
}

void VoteDesk::advance(double seconds) {
    if (!isFirst()) return;
    spareMs_ += seconds * 1000;
    company_.advance(static_cast<int>(spareMs_));
    spareMs_ -= std::floor(spareMs_);
    const PollState state = company_.poll.state;
    if (std::exchange(printed_, state) != state && state != PollState::None) {
        base::printLine(fmt::format("vote {}: {}",
                                    state == PollState::Open     ? "called"
                                    : state == PollState::Passed ? "passed"
                                                                 : "failed",
                                    question()));
    }
    if (const auto motion = own_ != nullptr ? own_->takeMotion() : std::nullopt) carryOut(*motion);
}

void VoteDesk::draw(ui::Canvas& canvas) const {
    const net::Poll& poll = company_.poll;
    if (poll.state == PollState::None) return;
    constexpr Vec2 size{330, 84};
    const Vec2 corner{canvas.size().x - ui::margin - size.x, canvas.size().y * 0.36F};
    const auto line = [&](float y, std::string_view text, float height, Vec4 colour,
                          ui::Align align = ui::Align::Left) {
        canvas.text(corner + Vec2{align == ui::Align::Left ? 14 : size.x - 12, y}, text,
                    {.size = height, .colour = colour, .align = align, .maxWidth = size.x - 26});
    };
    canvas.fill(corner, size, ui::faded(ui::colours::panel, 0.72F));
    canvas.fill(corner, {3, size.y}, ui::colours::own);
    line(40, question(), 20, ui::colours::plain);
    if (poll.state != PollState::Open) {
        line(16, poll.state == PollState::Passed ? "The vote has passed" : "The vote has failed", 15,
             ui::colours::own);
    } else {
        line(16, ui::Label{"{} calls a vote", poll.caller}, 15, ui::colours::quiet);
        line(16, ui::Label{"{}", ui::wholeSeconds(poll.leftMs)}, 15, ui::colours::own, ui::Align::Right);
    }
    line(67, ui::Label{"{} of {} yes, {} no", poll.yes, poll.needed, poll.no}, 15, ui::colours::quiet);
    if (!poll.mayVote) return;
    const input::Bindings& keys = shell().needs().settings.keys().bindings();
    const bool hasKeys = !shell().needs().seat.usesPad && !keys.keyFor("vote yes").empty();
    line(67,
         hasKeys ? ui::Label{"{} Yes    {} No", keys.keyFor("vote yes"), keys.keyFor("vote no")}
                 : ui::Label{"Vote in the menu"},
         15, ui::colours::own, ui::Align::Right);
}

}  // namespace oiw::client
