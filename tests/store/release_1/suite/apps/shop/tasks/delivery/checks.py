def requirement_1(app, facts, draw):
    app.open("/").says("Free delivery over $50")
