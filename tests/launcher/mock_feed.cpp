#include "launcher/mock_feed.h"

#include <array>
#include <csignal>

#include <netinet/in.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/error.h"
#include "base/text.h"

namespace oiw::test {
namespace {

bool readMore(int file, std::string& text) {
    std::array<char, 4096> buffer{};
    const ssize_t count = read(file, buffer.data(), buffer.size());
    if (count > 0) text.append(buffer.data(), count);
    return count > 0;
}

}  // namespace

MockFeed::MockFeed() : listener_{socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)} {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    OIW_ASSERT(bind(listener_, generic, size) == 0 && listen(listener_, 8) == 0);
    getsockname(listener_, generic, &size);
    port_ = ntohs(address.sin_port);
}

MockFeed::~MockFeed() {
    close(listener_);
}

std::string MockFeed::url(const std::string& path) const {
    return fmt::format("http://127.0.0.1:{}{}", port_, path);
}

void MockFeed::goOffline() const {
    shutdown(listener_, SHUT_RDWR);
}

std::string MockFeed::watch(const std::function<int()>& child) {
    std::array<int, 2> ends{};
    OIW_ASSERT(pipe(ends.data()) == 0);
    static_cast<void>(std::fflush(nullptr));
    const pid_t id = fork();
    if (id == 0) {
        for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) dup2(ends[1], stream);
        alarm(120);  // turns a hang into a failure
        const int status = child();
        static_cast<void>(std::fflush(nullptr));
        _exit(status);
    }
    close(ends[1]);
    std::string output;
    std::array<pollfd, 2> awaited{{{ends[0], POLLIN}, {listener_, POLLIN}}};
    while (poll(awaited.data(), awaited.size(), -1) > 0) {
        if ((awaited[1].revents & POLLHUP) != 0)
            awaited[1].fd = -1;
        else if (awaited[1].revents != 0)
            answer(accept(listener_, nullptr, nullptr), id);
        if (awaited[0].revents != 0 && !readMore(ends[0], output)) break;
    }
    close(ends[0]);
    int status = 0;
    waitpid(id, &status, 0);
    return output + (WIFEXITED(status) ? fmt::format("status {}", WEXITSTATUS(status))
                                       : fmt::format("signal {}", WTERMSIG(status)));
}

void MockFeed::answer(int connection, int child) {
    std::string request;
    while (!request.ends_with("\r\n\r\n") && readMore(connection, request)) {
    }
    const std::string path{request.empty() ? "" : base::words(request).at(1)};
    ++requests[path];
    const Reply reply = replies.contains(path) ? replies[path] : Reply{404};
    std::string text = fmt::format("HTTP/1.1 {} Mock\r\nConnection: close\r\nContent-Length: {}\r\n",
                                   reply.status, reply.body.size());
    if (!reply.location.empty()) text += "Location: " + reply.location + "\r\n";
    text += "\r\n" + reply.body.substr(0, reply.body.size() / (reply.end == Reply::End::Whole ? 1 : 2));
    if (reply.end == Reply::End::Silent)
        readMore(connection, request);
    else
        send(connection, text.data(), text.size(), MSG_NOSIGNAL);
    if (reply.end == Reply::End::KillsHalfway) kill(child, SIGKILL);
    close(connection);
}

}  // namespace oiw::test
