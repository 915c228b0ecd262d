#include "server/admin/status_pages.h"

#include <microhttpd.h>

#ifndef _WIN32
#include <netinet/in.h>
#endif

#include "base/error.h"

namespace oiw::server {
namespace {

MHD_Result answerRequest(void* source, MHD_Connection* connection, const char* path, const char* method,
                         const char* /*version*/, const char* /*upload*/, size_t* /*uploadSize*/,
                         void** /*state*/) {
    const bool reads = std::string_view{method} == "GET" || std::string_view{method} == "HEAD";
    const std::optional<Page> found =
        reads ? (*static_cast<StatusPages::Source*>(source))(path) : std::nullopt;
    Page page = found.value_or(Page{"text/plain", "GET /health or /metrics\n"});
    MHD_Response* response =
        MHD_create_response_from_buffer(page.body.size(), page.body.data(), MHD_RESPMEM_MUST_COPY);
    if (response == nullptr) return MHD_NO;
    MHD_add_response_header(response, "Content-Type", page.type.c_str());
    MHD_add_response_header(response, "Connection", "close");
    if (!reads) MHD_add_response_header(response, "Allow", "GET, HEAD");
    const unsigned status = found ? MHD_HTTP_OK : reads ? MHD_HTTP_NOT_FOUND : MHD_HTTP_METHOD_NOT_ALLOWED;
    const MHD_Result result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

}  // namespace

StatusPages::StatusPages(net::Address address, Source source)
    : source_{std::move(source)}, address_{address} {
    constexpr unsigned mostConnections = 48;
    constexpr unsigned mostOfHost = 16;
    constexpr unsigned idleSeconds = 5;
    constexpr size_t connectionBytes = 16384;
    sockaddr_in local{};
    local.sin_family = AF_INET;
    local.sin_port = htons(address.port);
    local.sin_addr.s_addr = htonl(address.host);
    daemon_ =
        MHD_start_daemon(MHD_NO_FLAG, address.port, nullptr, nullptr, answerRequest, &source_,
                         MHD_OPTION_SOCK_ADDR, &local, MHD_OPTION_CONNECTION_LIMIT, mostConnections,
                         MHD_OPTION_PER_IP_CONNECTION_LIMIT, mostOfHost, MHD_OPTION_CONNECTION_TIMEOUT,
                         idleSeconds, MHD_OPTION_CONNECTION_MEMORY_LIMIT, connectionBytes, MHD_OPTION_END);
    if (daemon_ == nullptr)
        base::fail("cannot listen on TCP {}: it is in use, or no address of this machine", address.text());
    if (const MHD_DaemonInfo* info = MHD_get_daemon_info(daemon_, MHD_DAEMON_INFO_BIND_PORT))
        address_.port = info->port;
}

StatusPages::~StatusPages() {
    MHD_stop_daemon(daemon_);
}

void StatusPages::serve() {
    MHD_run(daemon_);
}

}  // namespace oiw::server
