// One command to a server's sealed remote console, from the admin's end.
#pragma once

#include <map>

#include "net/query/packets.h"
#include "net/query/rcon_wire.h"

namespace oiw::net {

class RconCall {
public:
    // Throws for a command that is too long.
    RconCall(std::string password, std::string command);

    // What to send now, and again while no answer comes. The server runs the command once.
    const std::string& request() const { return request_; }
    // A datagram from the server. True if `request` has changed. Throws if the server refuses.
    bool hear(std::string_view datagram);

    // Once all of it has come.
    std::optional<std::string> answer() const;
    bool failed() const { return failed_; }

private:
    void hearPart(const Connectionless& packet);

    std::string password_;
    std::string command_;
    std::string call_ = makeChallenge();
    std::string request_;
    std::optional<RconKey> key_;
    std::map<int, std::string> parts_;
    int partCount_ = -1;
    bool failed_ = false;
};

// Sends the command and waits for its answer. Throws for a refusal, and after `seconds` of silence.
RconCall callRcon(Address server, const std::string& password, const std::string& command, double seconds);

}  // namespace oiw::net
