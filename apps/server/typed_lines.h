// The lines of standard input, read on a thread so that the match never waits for them.
#pragma once

#include <memory>
#include <optional>
#include <string>

namespace oiw::apps {

class TypedLines {
public:
    TypedLines();

    // The end of the input ends nothing else: a service has none.
    std::optional<std::string> take();

private:
    struct Queue;
    std::shared_ptr<Queue> queue_;
};

}  // namespace oiw::apps
