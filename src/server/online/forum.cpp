#include "server/online/forum.h"

#include <algorithm>

#include "net/chat.h"
#include "sim/rules.h"

namespace oiw::server {
namespace {

using PollState = net::Poll::State;

constexpr int pollMs = 30000;
constexpr int verdictMs = 3000;
constexpr int64_t pauseAfterLossMs = 60000;

bool areOnOneSide(const sim::PlayerView& a, const sim::PlayerView& b, const sim::Snapshot& full) {
    if (a.spectator || b.spectator) return a.spectator == b.spectator;
    return !sim::rulesOf(full.match.mode).facts().hasTeams || a.team == b.team;
}

}  // namespace

void Forum::beginMap(std::vector<std::string> maps) {
    std::erase_if(maps, [](const std::string& name) { return !net::isContentName(name); });
    maps.resize(std::min(maps.size(), net::maxOfferedMaps));
    maps_ = std::move(maps);
    for (auto& [id, member] : members_) member.slots.clear();
    if (std::exchange(poll_, {}).state != PollState::None) publish();
}

void Forum::enter(MemberId member, std::function<void(const net::News&)> tell) {
    members_[member] = {.tell = std::move(tell)};
}

void Forum::seat(MemberId member, const std::vector<sim::Slot>& slots) {
    if (const auto found = members_.find(member); found != members_.end()) found->second.slots = slots;
}

void Forum::leave(MemberId member) {
    if (members_.erase(member) > 0 && poll_.state == PollState::Open) count();
}

void Forum::announce(std::string_view text, std::optional<MemberId> to) {
    const net::ChatLine line{.text = net::cleanLine(text)};
    for (const auto& [id, member] : members_) {
        if (id == to.value_or(id)) member.tell(line);
    }
}

void Forum::scold(Member& member, std::string_view text) const {
    if (member.scoldings.take(nowMs_)) member.tell(net::ChatLine{.text = std::string{text}});
}

void Forum::pass(MemberId id, const net::ChatLine& line, const sim::Snapshot& full) {
    if (line.text.empty()) return;
    if (!members_.at(id).lines.take(nowMs_, line.quickMessage ? 2 : 1))
        return scold(members_.at(id), "You are talking too fast. That was not sent.");
    const sim::PlayerView& speaker = *full.player(line.speaker);
    const auto mayRead = [&](sim::Slot slot) {
        const sim::PlayerView* reader = full.player(slot);
        return reader != nullptr && areOnOneSide(speaker, *reader, full);
    };
    for (const auto& [other, member] : members_) {
        if (!line.teamOnly || std::ranges::any_of(member.slots, mayRead)) member.tell(line);
    }
    if (hooks_.chat) hooks_.chat(id, line.speaker, line.teamOnly, line.text);
}

void Forum::hear(MemberId id, const net::Speech& speech, const sim::Snapshot& full) {
    const auto found = members_.find(id);
    const sim::Slot slot = std::visit([](const auto& words) { return words.slot; }, speech);
    const sim::PlayerView* speaker = full.player(slot);
    if (found == members_.end() || speaker == nullptr || std::ranges::count(found->second.slots, slot) == 0)
        return;
    Member& member = found->second;
    const std::string name = net::cleanLine(speaker->name, sim::maxNameBytes);

    if (const auto* say = std::get_if<net::Say>(&speech)) {
        pass(id, {slot, name, say->teamOnly, net::cleanLine(say->text)}, full);
    } else if (const auto* call = std::get_if<net::Call>(&speech)) {
        const std::string words{net::quickMessages.at(call->quickMessage).words};
        if (!speaker->spectator) pass(id, {slot, name, true, words, call->quickMessage}, full);
    } else if (const auto* proposal = std::get_if<net::Proposal>(&speech)) {
        open(id, *proposal, full);
    } else if (poll_.state == PollState::Open && member.mayVote && !member.ballot) {
        member.ballot = std::get<net::Ballot>(speech).yes;
        count();
    }
}

std::optional<Forum::MemberId> Forum::holderOf(sim::Slot slot) const {
    for (const auto& [id, member] : members_) {
        if (std::ranges::count(member.slots, slot) > 0) return id;
    }
    return std::nullopt;
}

std::string_view Forum::faultOf(const net::Motion& motion, MemberId caller) const {
    if (!allowsVotes_) return "This server does not allow votes.";
    if (poll_.state == PollState::Open || poll_.state == PollState::Passed)
        return "A vote is already under way.";
    if (nowMs_ < members_.at(caller).mayProposeAtMs)
        return "Your last vote failed. Wait a minute before the next.";
    if (motion.kind == net::Motion::Kind::Change) {
        if (motion.map.empty() && !motion.mode) return "Name a map or a mode.";
        if (!motion.map.empty() && std::ranges::count(maps_, motion.map) == 0)
            return "The server has no such map.";
    } else if (motion.kind == net::Motion::Kind::Kick) {
        const auto holder = holderOf(motion.target);
        if (!holder) return "Only people can be voted off.";
        if (*holder == owner) return "The host cannot be voted off.";
        if (*holder == caller) return "You cannot vote yourself off.";
    }
    return {};
}

// Those who play now may vote, once for each connection.
void Forum::open(MemberId id, const net::Proposal& proposal, const sim::Snapshot& full) {
    const net::Motion& asked = proposal.motion;
    if (const std::string_view fault = faultOf(asked, id); !fault.empty())
        return scold(members_.at(id), fault);
    const auto nameOf = [&](sim::Slot slot) {
        const sim::PlayerView* player = full.player(slot);
        return player != nullptr ? net::cleanLine(player->name, sim::maxNameBytes) : std::string{};
    };
    poll_ = {
        .state = PollState::Open, .motion = {asked.kind}, .caller = nameOf(proposal.slot), .leftMs = pollMs};
    if (asked.kind == net::Motion::Kind::Change) poll_.motion = {asked.kind, asked.map, asked.mode};
    if (asked.kind == net::Motion::Kind::Kick) {
        poll_.motion.target = asked.target;
        poll_.target = nameOf(asked.target);
        target_ = holderOf(asked.target).value_or(owner);
    }
    caller_ = id;
    for (auto& [other, member] : members_) {
        member.mayVote = !member.slots.empty();
        member.ballot = other == id ? std::optional{true} : std::nullopt;
    }
    count();
}

void Forum::count() {
    int voters = 0;
    poll_.yes = poll_.no = 0;
    for (const auto& [id, member] : members_) {
        voters += member.mayVote ? 1 : 0;
        if (member.ballot) ++(*member.ballot ? poll_.yes : poll_.no);
    }
    poll_.needed = voters / 2 + 1;
    if (poll_.yes >= poll_.needed) {
        poll_.state = PollState::Passed;
    } else if (voters - poll_.no < poll_.needed || poll_.leftMs == 0) {
        poll_.state = PollState::Failed;
        if (members_.contains(caller_)) members_.at(caller_).mayProposeAtMs = nowMs_ + pauseAfterLossMs;
    }
    if (poll_.state != PollState::Open) poll_.leftMs = verdictMs;
    publish();
}

void Forum::publish() {
    for (const auto& [id, member] : members_) {
        poll_.mayVote = poll_.state == PollState::Open && member.mayVote && !member.ballot;
        member.tell(poll_);
    }
}

void Forum::advance(int milliseconds) {
    nowMs_ += milliseconds;
    poll_.leftMs = std::max(poll_.leftMs - milliseconds, 0);
    if (poll_.state == PollState::None || poll_.leftMs > 0) return;
    if (poll_.state == PollState::Open) return count();
    const net::Poll ended = std::exchange(poll_, {});
    publish();
    if (ended.state != PollState::Passed) return;
    if (ended.motion.kind != net::Motion::Kind::Kick) {
        if (hooks_.passed) hooks_.passed(ended.motion);
    } else if (hooks_.votedOff) {
        hooks_.votedOff(target_);
    }
}

}  // namespace oiw::server
