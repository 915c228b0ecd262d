#include "net/query/udp_socket.h"

#include "base/error.h"
#include "net/enet_library.h"

namespace oiw::net {
namespace {

ENetSocket socketOf(intptr_t handle) {
    return static_cast<ENetSocket>(handle);
}

}  // namespace

UdpSocket::UdpSocket(Address local) : buffer_(UINT16_MAX) {
    constexpr int queueBytes = 1 << 20;
    startEnet();
    const ENetSocket made = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (made == ENET_SOCKET_NULL) base::fail("cannot make a UDP socket");
    const ENetAddress address = toEnet(local);
    if (enet_socket_bind(made, &address) != 0) {
        enet_socket_destroy(made);
        base::fail("cannot listen on UDP {}: it is in use, or no address of this machine", local.text());
    }
    enet_socket_set_option(made, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(made, ENET_SOCKOPT_RCVBUF, queueBytes);
    handle_ = static_cast<intptr_t>(made);
}

UdpSocket::~UdpSocket() {
    enet_socket_destroy(socketOf(handle_));
}

Address UdpSocket::address() const {
    ENetAddress address{};
    enet_socket_get_address(socketOf(handle_), &address);
    return fromEnet(address);
}

void UdpSocket::allowBroadcast() const {
    enet_socket_set_option(socketOf(handle_), ENET_SOCKOPT_BROADCAST, 1);
}

bool UdpSocket::send(Address to, std::string_view bytes) const {
    const ENetAddress address = toEnet(to);
    ENetBuffer buffer{};
    buffer.data = const_cast<char*>(bytes.data());
    buffer.dataLength = bytes.size();
    return enet_socket_send(socketOf(handle_), &address, &buffer, 1) > 0;
}

std::optional<Datagram> UdpSocket::receive() {
    ENetAddress from{};
    ENetBuffer buffer{};
    buffer.data = buffer_.data();
    buffer.dataLength = buffer_.size();
    const int size = enet_socket_receive(socketOf(handle_), &from, &buffer, 1);
    // An empty datagram has a sender, and must not hide those behind it.
    if (size < 0 || (size == 0 && from.port == 0)) return std::nullopt;
    return Datagram{fromEnet(from), {buffer_.data(), static_cast<size_t>(size)}};
}

void UdpSocket::wait(int milliseconds) const {
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    enet_socket_wait(socketOf(handle_), &condition, static_cast<enet_uint32>(milliseconds));
}

}  // namespace oiw::net
