// Chat and votes among the people of a match, wherever they sit. It knows nothing of networks.
#pragma once

#include <map>

#include "net/rate_limit.h"
#include "net/talk.h"

namespace oiw::server {

class Forum {
public:
    using MemberId = uint64_t;
    // Whoever plays at a listen server. They cannot be voted off.
    static constexpr MemberId owner = 0;

    struct Hooks {
        std::function<void(MemberId, sim::Slot speaker, bool teamOnly, std::string_view text)> chat;
        std::function<void(const net::Motion&)> passed;  // all but a Kick
        std::function<void(MemberId)> votedOff;
    };

    explicit Forum(Hooks hooks) : hooks_{std::move(hooks)} {}

    // It ends any vote. `maps` can be voted for.
    void beginMap(std::vector<std::string> maps);
    const std::vector<std::string>& maps() const { return maps_; }
    void allowVotes(bool allowed) { allowsVotes_ = allowed; }

    // `tell` must not call back.
    void enter(MemberId member, std::function<void(const net::News&)> tell);
    void seat(MemberId member, const std::vector<sim::Slot>& slots);
    void leave(MemberId member);

    // What is not allowed is answered with a line for that member alone.
    void hear(MemberId member, const net::Speech& speech, const sim::Snapshot& full);
    void announce(std::string_view text, std::optional<MemberId> to = std::nullopt);
    void advance(int milliseconds);

private:
    struct Member {
        std::function<void(const net::News&)> tell;
        std::vector<sim::Slot> slots;
        net::RateLimit lines{1, 5};
        net::RateLimit scoldings{0.5, 2};
        int64_t mayProposeAtMs = 0;
        bool mayVote = false;
        std::optional<bool> ballot;
    };

    void scold(Member& member, std::string_view text) const;
    void pass(MemberId id, const net::ChatLine& line, const sim::Snapshot& full);
    std::string_view faultOf(const net::Motion& motion, MemberId caller) const;
    std::optional<MemberId> holderOf(sim::Slot slot) const;
    void open(MemberId id, const net::Proposal& proposal, const sim::Snapshot& full);
    void count();
    void publish();

    Hooks hooks_;
    std::map<MemberId, Member> members_;
    std::vector<std::string> maps_;
    bool allowsVotes_ = true;
    int64_t nowMs_ = 0;

    net::Poll poll_;
    MemberId caller_ = 0;
    MemberId target_ = 0;  // the slot may be another's by the end
};

}  // namespace oiw::server
