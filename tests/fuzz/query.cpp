// Connectionless datagrams, as a server, a master, a browser and both ends of the remote console take them.
#include <algorithm>

#include "base/bulk.h"
#include "base/error.h"
#include "base/log.h"
#include "net/query/master.h"
#include "net/query/rcon_call.h"
#include "net/query/rcon_gate.h"
#include "net/query/responder.h"
#include "net/query/search.h"

namespace {

using oiw::net::Address;

// The first byte picks how the datagram opens. '$' stands for the last challenge that was sent.
constexpr auto openings = std::to_array<std::string_view>(
    {"", "getinfo ", "getstatus ", "getservers 6", "heartbeat ", "infoResponse\n\\challenge\\$",
     "statusResponse\n\\challenge\\$", "getserversResponse", "rcon ", "rconHello ", "rconCommand a "});

void searchWith(const std::function<std::string()>& datagram, const oiw::net::SendDatagram& send,
                Address from) {
    oiw::net::Search search{send};
    for (int source = 0; source < 3; ++source) {
        if (source == 0) search.askMasters({{from.hostText(), from.port}});
        if (source == 1) search.askAround({from});
        if (source == 2) search.askEach({{from.hostText(), from.port}});
        search.advance(0);
        search.hear({from, datagram()}, 0);
    }
    const std::string status = datagram();
    if (const auto packet = oiw::net::readConnectionless(status)) oiw::net::readStatusResponse(*packet);
    search.askStatus(0);
    search.advance(0);
    search.hear({from, datagram()}, 0);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    namespace net = oiw::net;
    if (size == 0) return 0;
    oiw::base::setLogLevel(oiw::base::LogLevel::Warning);
    const std::string_view text = oiw::base::asText({data + 1, size - 1});
    const Address from{0xC0000207, 28960};
    std::string challenge;
    // Nothing leaves the process.
    const net::SendDatagram send = [&](Address, std::string_view bytes) {
        const auto packet = net::readConnectionless(bytes);
        if (packet && packet->verb.starts_with("get")) challenge = packet->challenge();
    };
    const auto datagram = [&] {
        std::string opening{openings[data[0] % openings.size()]};
        if (opening.ends_with('$')) opening.replace(opening.size() - 1, 1, challenge);
        return net::writeConnectionless(opening.append(text));
    };

    net::Responder responder{send, [] { return net::Portrait{}; }};
    responder.limitAmplifying(1e4);
    responder.hear({from, datagram()}, 0);
    net::Master master{{}, send};
    master.hear({from, net::writeConnectionless("heartbeat COD-4")}, 0);
    master.hear({from, datagram()}, 0);
    searchWith(datagram, send, from);
    const net::RconOptions options{"a password", true};
    net::RconGate{options, send, [](Address, std::string_view) { return net::RconResult{}; }}.hear(
        {from, datagram()}, 0);

    const std::string field = net::fieldText(text, 64);
    OIW_ASSERT(field.size() <= 64 && field.find_first_of("\\;\"\r\n") == std::string::npos);
    OIW_ASSERT(net::fieldText(field, 64) == field);
    try {
        net::RconCall call{"a password", "status"};
        const std::string name{net::readConnectionless(call.request())->challenge()};
        for (const char* verb : {"rconChallenge", "rconAnswer", "rconRefused"})
            call.hear(net::writeConnectionless(fmt::format("{} {} {}", verb, name, text)));
    } catch (const oiw::base::Error&) {
        return 0;
    }
    return 0;
}
