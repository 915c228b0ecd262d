#include "net/query/responder.h"

#include <fmt/core.h>

namespace oiw::net {

Responder::Responder(SendDatagram send, std::function<Portrait()> portray)
    : send_{send},
      portray_{std::move(portray)},
      heartbeats_{std::move(send)},
      budget_{{.eachHost = {2e3, 16e3}, .even = {256e3, 512e3}}} {}

void Responder::limitAmplifying(double bytesPerSecond) {
    budget_.limits().amplifying = {bytesPerSecond, 2 * bytesPerSecond};
}

void Responder::hear(const Datagram& datagram, double now) {
    constexpr double freshSeconds = 0.1;
    const auto packet = readConnectionless(datagram.bytes);
    if (!packet || (packet->verb != "getinfo" && packet->verb != "getstatus")) return;
    if (datagram.bytes.size() > maxRequestBytes || !datagram.from.isUnicast()) return;
    if (info_.empty() || now - portrayed_ > freshSeconds) {
        const Portrait portrait = portray_();
        info_ = writeInfoResponse(portrait.info);
        status_ = writeStatusResponse(portrait.status);
        portrayed_ = now;
    }
    const std::string_view challenge = packet->challenge();
    const std::string echo = challenge.empty() ? "" : fmt::format("\\challenge\\{}", challenge);
    const std::string& reply = packet->verb == "getinfo" ? info_ : status_;
    if (!budget_.spend(datagram.from, datagram.bytes.size(), reply.size() + echo.size(), now)) {
        ++dropped_;
        return;
    }
    ++answered_;
    send_(datagram.from, std::string{reply}.insert(reply.find('\n') + 1, echo));
    if (packet->verb == "getinfo") heartbeats_.noteChallenge(datagram.from, challenge, now);
}

}  // namespace oiw::net
