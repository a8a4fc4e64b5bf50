# DChess on AWS Lambda, behind a public Function URL. From the repository's root:
#
#   CGO_ENABLED=0 GOOS=linux GOARCH=arm64 go build -trimpath -ldflags '-s -w' -o dist/lambda/bootstrap ./cmd/dchess
#   sam deploy --guided --template-file deploy/aws/template.yaml
AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: DChess, a stateless chess API.

Parameters:
  MaxInstances:
    Type: Number
    Default: 10
    MinValue: 0
    Description: >-
      The most requests served at once, which caps the bill. The URL takes at
      most ten times as many a second, so 10 means 100 a second. 0 sets no cap,
      for a new account whose quota leaves nothing to reserve.
  RedisUrl:
    Type: String
    Default: ""
    NoEcho: true
    Description: A Redis through which the instances share one rate limit. Without it each counts alone.
  SubnetIds:
    Type: CommaDelimitedList
    Default: ""
    Description: For a Redis in a VPC, as ElastiCache always is, the subnets to run in. DChess needs no route to the internet.
  SecurityGroupIds:
    Type: CommaDelimitedList
    Default: ""
    Description: With SubnetIds, security groups from which Redis accepts connections.

Conditions:
  Capped: !Not [!Equals [!Ref MaxInstances, "0"]]
  InVpc: !Not [!Equals [!Join ["", !Ref SubnetIds], ""]]

Resources:
  DChess:
    Type: AWS::Serverless::Function
    Properties:
      CodeUri: ../../dist/lambda
      Handler: bootstrap
      Runtime: provided.al2023
      Architectures: [arm64]
      # Lambda hands out CPU by memory, and this much is one whole core.
      MemorySize: 1769
      # A search stops after 10 s.
      Timeout: 15
      ReservedConcurrentExecutions: !If [Capped, !Ref MaxInstances, !Ref AWS::NoValue]
      # For this SAM gives the function's role the right to make network interfaces.
      VpcConfig: !If
        - InVpc
        - SubnetIds: !Ref SubnetIds
          SecurityGroupIds: !Ref SecurityGroupIds
        - !Ref AWS::NoValue
      # DChess answers CORS itself; setting it here too would double the headers.
      FunctionUrlConfig:
        AuthType: NONE
        InvokeMode: BUFFERED
      Environment:
        Variables:
          DCHESS_REDIS_URL: !Ref RedisUrl

Outputs:
  Url:
    Description: Where DChess answers.
    Value: !GetAtt DChessUrl.FunctionUrl
