// openiw3-master: lists the servers that announce themselves, for browsers to ask.
#include "../common/command_line.h"
#include "../common/service.h"
#include "base/console.h"
#include "base/stopwatch.h"
#include "net/query/master.h"

namespace oiw::apps {
namespace {

void runMaster(CLI::App& app, int count, char** arguments) {
    std::string bind = "0.0.0.0";
    int port = net::masterPort;
    net::MasterOptions options;
    addBind(app, bind);
    addNumber(app, "--port", port, 0, UINT16_MAX, "The UDP port (20810); 0 takes any that is free");
    addNumber(app, "--expiry", options.expirySeconds, 1, 86400,
              "Forgets a server after this long without a heartbeat, which comes every 120 s (600)")
        ->type_name("SECONDS");
    addNumber(app, "--max-servers", options.mostServers, 1, 16384, "The most servers on the list (4096)");
    addNumber(app, "--max-per-host", options.mostOfHost, 1, 16384, "The most servers of one address (64)");
    app.parse(count, arguments);

    runAsService();
    net::UdpSocket socket{{*net::parseHost(bind), static_cast<uint16_t>(port)}};
    net::Master master{options, [&](net::Address to, std::string_view bytes) { socket.send(to, bytes); }};
    base::printLine(fmt::format("listening on {}", socket.address().text()));
    const base::Stopwatch clock;
    for (double swept = 0; !isAskedToStop();) {
        const std::optional<net::Datagram> datagram = socket.receive();
        const double now = clock.seconds();
        if (now - swept > 0.5) master.expire(swept = now);
        datagram ? master.hear(*datagram, now) : socket.wait(250);
    }
}

}  // namespace
}  // namespace oiw::apps

int main(int count, char** arguments) {
    return oiw::apps::runProgram("openiw3-master", "Lists OpenIW3 servers for browsers.", count, arguments,
                                 oiw::apps::runMaster);
}
