// A small HTTP server for orchestrators and Prometheus. It has no thread: a server that hangs stops
// answering, which is what a health check has to learn.
#pragma once

#include <functional>
#include <memory>

#include "net/query/address.h"

struct MHD_Daemon;

namespace oiw::server {

struct Page {
    std::string type;
    std::string body;
};

class StatusPages {
public:
    using Source = std::function<std::optional<Page>(std::string_view path)>;

    // Port 0 takes any that is free. Throws if the address cannot be had.
    StatusPages(net::Address address, Source source);
    ~StatusPages();
    StatusPages(const StatusPages&) = delete;
    StatusPages& operator=(const StatusPages&) = delete;

    net::Address address() const { return address_; }
    // Does what can be done without waiting.
    void serve();

private:
    Source source_;
    net::Address address_;
    MHD_Daemon* daemon_ = nullptr;
};

}  // namespace oiw::server
