#include "typed_lines.h"

#include <array>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include <unistd.h>

#include "base/log.h"

namespace oiw::apps {

struct TypedLines::Queue {
    static constexpr size_t longestLine = 65536;

    void offer(std::string line) {
        if (line.size() > longestLine)
            return base::logWarning("a line of over {} bytes was ignored", longestLine);
        std::unique_lock lock{mutex};
        taken.wait(lock, [this] { return !waiting; });
        waiting = std::move(line);
    }

    // Not through stdio, whose lock this thread would hold while the program ends.
    void readAll() {
        std::string line;
        std::array<char, 4096> bytes{};
        for (auto size = ssize_t{1}; size > 0;) {
            size = read(STDIN_FILENO, bytes.data(), static_cast<unsigned>(bytes.size()));
            for (ssize_t index = 0; index < size; ++index) {
                if (bytes[index] == '\n') offer(std::exchange(line, {}));
                if (bytes[index] != '\n' && line.size() <= longestLine) line += bytes[index];
            }
        }
        offer(line);
    }

    std::mutex mutex;
    std::condition_variable taken;
    std::optional<std::string> waiting;
};

TypedLines::TypedLines() : queue_{std::make_shared<Queue>()} {
    std::thread{[queue = queue_] { queue->readAll(); }}.detach();
}

std::optional<std::string> TypedLines::take() {
    const std::scoped_lock lock{queue_->mutex};
    if (queue_->waiting) queue_->taken.notify_one();
    return std::exchange(queue_->waiting, std::nullopt);
}

}  // namespace oiw::apps
