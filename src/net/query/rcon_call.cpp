#include "net/query/rcon_call.h"

#include "base/error.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "net/query/udp_socket.h"

namespace oiw::net {

RconCall::RconCall(std::string password, std::string command)
    : password_{std::move(password)},
      command_{std::move(command)},
      request_{writeConnectionless(fmt::format("rconHello {} {}", call_, rconVersion), 128)} {
    if (command_.size() > maxRconCommandBytes)
        base::fail("the command has {} bytes, and the limit is {}", command_.size(), maxRconCommandBytes);
}

// rconAnswer CALL INDEX COUNT ok|failed
void RconCall::hearPart(const Connectionless& packet) {
    const std::vector<std::string_view> words = base::words(packet.arguments);
    auto text = key_->open(packet.body, fmt::format("answer {}", packet.arguments));
    if (!text || words.size() != 4) return;
    const int index = base::parseInt(words[1]).value_or(-1);
    const int count = base::parseInt(words[2]).value_or(-1);
    if (index < 0 || index >= count || count > static_cast<int>(maxRconParts)) return;
    parts_[index] = std::move(*text);
    partCount_ = count;
    failed_ = words[3] != "ok";
}

bool RconCall::hear(std::string_view datagram) {
    const auto packet = readConnectionless(datagram);
    if (!packet || packet->challenge() != call_) return false;
    const std::vector<std::string_view> words = base::words(packet->arguments);
    if (packet->verb == "rconrefused") base::fail("{}", fieldText(packet->body, 200));
    if (packet->verb == "rconanswer" && key_) hearPart(*packet);
    // rconChallenge CALL SALT PROOF
    if (packet->verb != "rconchallenge" || key_ || words.size() != 3 || words[1].size() != rconSaltBytes)
        return false;
    key_.emplace(password_, words[1]);
    const std::string arguments = fmt::format("{} {}", call_, fieldText(words[2], 32));
    request_ = writeConnectionless(
        fmt::format("rconCommand {}\n{}", arguments, key_->seal(command_, "command " + arguments)));
    return true;
}

std::optional<std::string> RconCall::answer() const {
    if (std::ssize(parts_) != partCount_) return std::nullopt;
    std::string whole;
    for (const auto& [index, part] : parts_) whole += part;
    return whole;
}

RconCall callRcon(Address server, const std::string& password, const std::string& command, double seconds) {
    constexpr double resendSeconds = 1;
    RconCall call{password, command};
    UdpSocket socket;
    const base::Stopwatch clock;
    double due = 0;
    while (!call.answer()) {
        if (clock.seconds() > seconds)
            base::fail("{} did not answer in {:g} s: no OpenIW3 server is there, or it cannot be reached",
                       server.text(), seconds);
        if (clock.seconds() >= due) {
            socket.send(server, call.request());
            due = clock.seconds() + resendSeconds;
        }
        socket.wait(50);
        const auto datagram = socket.receive();
        if (datagram && datagram->from == server && call.hear(datagram->bytes)) due = 0;
    }
    return call;
}

}  // namespace oiw::net
