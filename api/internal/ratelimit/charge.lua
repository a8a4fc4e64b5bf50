-- Charges all the buckets in KEYS, or none. It has a twin in local.go.
--
-- ARGV is whether to give credit, then each bucket's rate, burst and tokens.
-- A key holds the time at which its bucket will be full again, and expires then.
-- The answer is whether the charge was made, then the tokens left in each bucket.

-- Redis before 5 lets a script write after reading the time only if asked.
if redis.replicate_commands then redis.replicate_commands() end

-- Counting from 2017 leaves a float more digits for the fraction of a second.
local time = redis.call("TIME")
local now = (time[1] - 1483228800) + time[2] / 1000000
-- Floats can make a whole number of tokens spent come out a hair over.
local slack = 0.001

local allowed, buckets = 1, {}
for i, key in ipairs(KEYS) do
  local b = { rate = tonumber(ARGV[3 * i - 1]), burst = tonumber(ARGV[3 * i]), tokens = tonumber(ARGV[3 * i + 1]) }
  b.spent = math.max((tonumber(redis.call("GET", key)) or now) - now, 0) * b.rate
  if ARGV[1] == "0" and b.tokens > 0 and b.spent + b.tokens > b.burst + slack then
    allowed = 0
  end
  buckets[i] = b
end

local answer = { tostring(allowed) }
for i, b in ipairs(buckets) do
  if allowed == 1 then
    b.spent = math.max(b.spent + b.tokens, 0)
    local seconds = b.spent / b.rate
    redis.call("SET", KEYS[i], string.format("%.7f", now + seconds), "EX", string.format("%d", math.floor(seconds) + 1))
  end
  answer[i + 1] = tostring(b.burst - b.spent + slack)
end
return answer
