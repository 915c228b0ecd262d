#include "base/encoding.h"
#include "base/files.h"
#include "base/text.h"
#include "command.h"
#include "net/query/rcon_call.h"

namespace oiw::tool {
namespace {

// Never from the command line, which every user of the machine can see.
std::string rconPassword(const Arguments& arguments) {
    if (const auto file = arguments.find("--password-file"); file != arguments.end()) {
        const std::string text = base::toUtf8(base::asText(base::readFileStart(file->second, 4096)));
        return text.substr(0, text.find_first_of("\r\n"));
    }
    if (const auto password = base::environment("OPENIW3_RCON_PASSWORD")) return *password;
    throw UsageError{"rcon needs the password in OPENIW3_RCON_PASSWORD, or --password-file"};
}

int runRcon(const Arguments& arguments) {
    constexpr double patienceSeconds = 10;
    const net::Endpoint server = net::parseEndpoint(arguments.at("SERVER"), net::gamePort);
    const std::string password = rconPassword(arguments);
    const std::optional<net::Address> address = net::resolve(server);
    if (!address) base::fail("no IPv4 address is known for '{}'", server.host);
    const net::RconCall call = net::callRcon(*address, password, arguments.at("COMMAND"), patienceSeconds);
    std::string answer = *call.answer();
    std::string complaint = "the command failed";
    if (call.failed() && answer.ends_with('\n')) {
        answer.pop_back();
        complaint = answer.substr(answer.rfind('\n') + 1);
        answer.resize(answer.size() - complaint.size());
    }
    for (const std::string_view line : base::split(answer, '\n')) {
        if (!line.empty()) print(base::printable(line) + '\n');
    }
    if (call.failed()) base::fail("{}", complaint);
    return exitDone;
}

}  // namespace

Command rconCommand() {
    return {"rcon",
            "Run a console command on a dedicated server",
            {{"SERVER", "HOST or HOST:PORT"},
             {"COMMAND", "As one argument, such as \"kick 3 spawn camping\""},
             {"--password-file", "Its first line is the password; otherwise OPENIW3_RCON_PASSWORD is",
              Parameter::Kind::Optional}},
            runRcon};
}

}  // namespace oiw::tool
