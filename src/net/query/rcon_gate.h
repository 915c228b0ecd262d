// The server's end of the remote console: it checks passwords, holds off those who guess, and runs commands.
#pragma once

#include <deque>
#include <map>

#include "net/query/packets.h"
#include "net/query/rcon_wire.h"
#include "net/query/reply_budget.h"
#include "net/query/udp_socket.h"

namespace oiw::net {

inline constexpr size_t shortestRconPassword = 8;

struct RconOptions {
    std::string password;      // off while it is shorter than `shortestRconPassword`
    bool allowsPlain = false;  // CoD4's form, which sends the password for all to read
};

struct RconResult {
    std::string output;
    bool failed = false;
};

// Each wrong password from a host doubles the time for which it is not listened to, from 1 s to 10 minutes.
class BackOff {
public:
    // The seconds that are left; 0 if the host may try now.
    double waitOf(uint32_t host, double now);
    void noteFailure(uint32_t host, double now);
    void noteSuccess(uint32_t host, double now);

private:
    struct Record {
        int failures = 0;
        double until = 0;
        bool isKnown = false;  // it has had the password right
    };

    Record& recordOf(uint32_t host, double now);

    std::map<uint32_t, Record> records_;
    Bucket strangers_;  // against guessing from many hosts
};

class RconGate {
public:
    using Runner = std::function<RconResult(Address from, std::string_view command)>;

    // `options` must outlive it, and may change.
    RconGate(const RconOptions& options, SendDatagram send, Runner run);

    void hear(const Datagram& datagram, double now);

    int64_t commands() const { return commands_; }
    int64_t failures() const { return failures_; }

private:
    struct Call {
        std::string name;
        double time = 0;
        std::vector<std::string> answer;  // for a client that missed it
        int resends = 0;
    };

    bool isOn() const { return options_.password.size() >= shortestRconPassword; }
    void reply(const Datagram& request, std::string_view text, double now);
    void greet(const Datagram& datagram, const Connectionless& packet, double now);
    bool repeats(const Datagram& datagram, std::string_view call, double now);
    void runSealed(const Datagram& datagram, const Connectionless& packet, double now);
    void runPlain(const Datagram& datagram, std::string_view arguments, double now);
    void noteFailure(BackOff& backOff, Address from, double now);

    const RconOptions& options_;
    SendDatagram send_;
    Runner run_;
    AddressProof proof_;
    ReplyBudget budget_;
    std::string salt_ = makeChallenge() + makeChallenge();
    std::string keyed_;  // the password that `key_` was made from
    std::optional<RconKey> key_;
    // The plain form's senders can be forged, and must not lock anyone out of the sealed one.
    BackOff sealedBackOff_;
    BackOff plainBackOff_;
    std::deque<Call> calls_;
    int64_t commands_ = 0;
    int64_t failures_ = 0;
};

}  // namespace oiw::net
